/** A Cell's sheet, over the map. The server writes all of it, and again each time that a choice changes. */

import { patch } from "../live/patch";
import { sayUnreachable } from "../live/toasts";

const TYPING_MS = 120;
const SWIPE_PIXELS = 48;
const NOT_CHOICES = ["csrfmiddlewaretoken", "token"];

interface Listener {
  shown(): void;
  /** By the player, or because its order was given. */
  dismissed(): void;
}

export class Sheet {
  private address: string | null;
  private asking: AbortController | undefined;
  private typing: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly panel: HTMLElement,
    private readonly listener: Listener,
  ) {
    this.address = panel.hidden ? null : location.pathname + location.search;
    panel.addEventListener("click", (event) => this.click(event));
    panel.addEventListener("input", () => {
      clearTimeout(this.typing);
      this.typing = setTimeout(() => this.refresh(), TYPING_MS);
    });
    // The page resets a form whose action was done.
    panel.addEventListener("reset", ({ target }) => {
      if (target === this.order) listener.dismissed();
    });
    // A list of beasts would unfold behind the button that sends them.
    panel.addEventListener("toggle", ({ target }) => showUnfolded(target as HTMLDetailsElement), true);
    this.watchSwipes();
  }

  get isOpen(): boolean {
    return this.address !== null;
  }

  private get order(): HTMLFormElement | null {
    return this.panel.querySelector("form.order");
  }

  async open(address: string, takesFocus: boolean): Promise<void> {
    this.panel.setAttribute("aria-busy", "true");
    const fresh = await this.ask(address);
    if (!fresh) return;
    this.panel.replaceChildren(fresh);
    this.panel.hidden = false;
    this.panel.scrollTop = 0;
    if (takesFocus) this.panel.querySelector("h2")?.focus({ preventScroll: true });
    this.listener.shown();
  }

  close(): void {
    this.asking?.abort();
    this.address = null;
    this.panel.hidden = true;
    this.panel.replaceChildren();
  }

  /** With the choices made so far. */
  refresh(): void {
    if (this.address === null || this.panel.hasAttribute("aria-busy")) return;
    const fields = this.order ? ([...new FormData(this.order)] as string[][]) : [];
    const choices = new URLSearchParams(fields.filter(([name = ""]) => !NOT_CHOICES.includes(name)));
    void this.update(this.order ? `${this.address.split("?")[0]}?${choices}` : this.address);
  }

  private async update(address: string): Promise<void> {
    const fresh = await this.ask(address);
    if (fresh && this.panel.firstElementChild) patch(this.panel.firstElementChild, fresh);
  }

  /** The latest question wins. */
  private async ask(address: string): Promise<Element | null> {
    clearTimeout(this.typing);
    this.asking?.abort();
    const mine = new AbortController();
    [this.asking, this.address] = [mine, address];
    try {
      const response = await fetch(address, { headers: { "X-Sheet": "1" }, signal: mine.signal });
      if (response.redirected) location.reload();
      if (!response.ok || response.redirected) throw new Error(response.statusText);
      return new DOMParser().parseFromString(await response.text(), "text/html").body.firstElementChild;
    } catch {
      if (mine.signal.aborted) return null;
      sayUnreachable();
      // It would go on showing another Cell than the one selected.
      if (this.panel.hasAttribute("aria-busy")) this.listener.dismissed();
      return null;
    } finally {
      if (this.asking === mine) this.panel.removeAttribute("aria-busy");
    }
  }

  private click(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>("[data-close], [data-tab], [data-step]");
    if (!control) return;
    event.preventDefault();
    const { step, tab } = control.dataset;
    if (step) this.step(control, Number(step));
    else if (tab !== undefined) {
      this.panel.setAttribute("aria-busy", "true");
      void this.update(control.getAttribute("href") ?? "");
    } else this.listener.dismissed();
  }

  private step(button: HTMLElement, change: number): void {
    for (const input of button.closest("[data-counts]")?.querySelectorAll("input") ?? []) {
      const count = (input.valueAsNumber || 0) + change;
      input.value = String(Math.max(Number(input.min), Math.min(count, Number(input.max))));
    }
    button.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Pulling its head down closes it. */
  private watchSwipes(): void {
    let from: number | null = null;
    this.panel.addEventListener("pointerdown", ({ target, pointerType, clientY }) => {
      from = pointerType === "touch" && (target as Element).closest("header") ? clientY : null;
    });
    this.panel.addEventListener("pointermove", ({ clientY }) => {
      if (from === null || clientY - from < SWIPE_PIXELS) return;
      from = null;
      this.listener.dismissed();
    });
  }
}

function showUnfolded(fold: HTMLDetailsElement): void {
  if (fold.open) fold.scrollIntoView({ block: "nearest" });
}
