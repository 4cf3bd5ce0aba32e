import { el, withAttributes } from "../ui/elements";
import { layOut } from "../ui/layout";
import { Presses } from "../ui/presses";
import { applyColours } from "../ui/theme";
import type { Host } from "./host";

export type Screen = "home" | "battle" | "paused" | "result";

/** The game's box: one screen at a time, perhaps a dialog over it, and the focus kept inside. */
export class Shell {
  readonly presses: Presses;
  private screen: HTMLElement = el("section");
  private dialog: HTMLElement | undefined;

  constructor(
    private readonly host: Host,
    sky: HTMLElement,
    onResize: () => void,
  ) {
    const { root, signal } = host;
    withAttributes(root, { class: "wizard-battle", tabindex: "-1" }).replaceChildren(sky, this.screen);
    applyColours(root);
    layOut(root);
    const observer = new ResizeObserver(() => {
      layOut(root);
      onResize();
    });
    observer.observe(root);
    signal.addEventListener("abort", () => observer.disconnect());
    document.fonts.addEventListener("loadingdone", onResize, { signal });
    this.presses = new Presses(root, signal, (byKey) => this.refocus(byKey));
  }

  get focused(): Element | null {
    const { root } = this.host;
    const active = (root.getRootNode() as Document | ShadowRoot).activeElement;
    return active && root.contains(active) ? active : null;
  }

  get hasDialog(): boolean {
    return this.dialog !== undefined;
  }

  get isEditing(): boolean {
    return this.screen.matches(".editing");
  }

  show(name: Screen, screen: HTMLElement): void {
    const { root, marked } = this.host;
    root.dataset.view = name;
    marked.dataset.screen = name;
    if (screen === this.screen) return;
    const { focused } = this;
    root.querySelector(".sheet")?.remove();
    this.screen.replaceWith(screen);
    this.screen = screen;
    const again = screen.querySelector<HTMLElement>(`[name="${focused?.getAttribute("name")}"]`);
    if (focused && !this.focused) (again ?? root).focus({ preventScroll: true });
  }

  /** What lies under a dialog is hidden, so that no key reaches it and no team can think on. */
  showDialog(dialog: HTMLElement | undefined): void {
    if (dialog === this.dialog) return;
    const { root } = this.host;
    const hadFocus = this.focused !== null;
    this.dialog?.remove();
    this.dialog = dialog;
    root.classList.toggle("veiled", dialog !== undefined);
    if (dialog) root.append(dialog);
    if (dialog || hadFocus) (dialog?.querySelector("button") ?? root).focus({ preventScroll: true });
  }

  /** After a tap, Space and Enter are the game's again. After a key, a spent tile passes the focus on. */
  private refocus(byKey: boolean): void {
    const { focused, screen } = this;
    if (this.dialog || (focused && this.isEditing)) return;
    if (byKey && focused?.matches("button:enabled")) return;
    const tile = byKey ? screen.querySelector<HTMLElement>("[data-word]") : null;
    (tile ?? this.host.root).focus({ preventScroll: true });
  }
}
