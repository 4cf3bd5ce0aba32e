import type { Direction } from "./direction";
import { find, findAll } from "./dom";
import { moveFocus, wrapTab } from "./focus";

/**
 * Shows one screen and its overlays, and keeps the focus in the top one. Each is a `.screen` element, named by
 * its id. An overlay gives the focus back when it closes.
 */
export class ScreenStack<Screen extends string, Overlay extends string> {
  /** Called whenever a screen or an overlay comes or goes. */
  onChange = () => {};
  private overlays: { name: Overlay; opener: Element | null }[] = [];
  private focusWanted: HTMLElement | null = null;

  /** The screen is hidden while one of `opaque` is on top. */
  constructor(
    public screen: Screen,
    private readonly opaque: readonly Overlay[],
  ) {
    addEventListener("keydown", (event) => {
      if (event.key !== "Tab") return;
      document.body.dataset.navigating = "";
      if (this.top.matches("[aria-modal]")) wrapTab(this.top, event);
    });
    addEventListener("focus", () => this.focus(this.focusWanted));
  }

  get overlay(): Overlay | null {
    return this.overlays[this.overlays.length - 1]?.name ?? null;
  }

  show(screen: Screen): void {
    this.screen = screen;
    document.body.dataset.screen = screen;
    this.arrange();
  }

  open(name: Overlay): void {
    if (this.overlays.every((open) => open.name !== name)) {
      this.overlays.push({ name, opener: document.activeElement });
    }
    this.arrange();
  }

  close(name: Overlay): void {
    const closed = this.overlays.find((open) => open.name === name);
    this.overlays = this.overlays.filter((open) => open !== closed);
    if (closed) this.arrange(closed.opener);
  }

  moveFocus(direction: Direction): void {
    document.body.dataset.navigating = "";
    moveFocus(this.top, direction);
  }

  private get top(): HTMLElement {
    return find(`#${this.overlay ?? this.screen}`);
  }

  private arrange(opener: Element | null = null): void {
    const { top, overlay } = this;
    const beneath = overlay && this.opaque.includes(overlay) ? null : this.screen;
    for (const layer of findAll(".screen")) {
      layer.hidden = layer !== top && layer.id !== beneath;
      layer.toggleAttribute("inert", layer !== top);
      layer.setAttribute("aria-hidden", String(layer !== top));
    }
    const returning = opener instanceof HTMLElement && top.contains(opener);
    this.focus(returning ? opener : (top.querySelector("[data-first]:not([hidden])") ?? top));
    this.onChange();
  }

  private focus(element: HTMLElement | null): void {
    // In an iframe, focusing would snatch the keyboard from the host page, so it waits for the player.
    const allowed = window === window.top || document.hasFocus();
    this.focusWanted = allowed ? null : element;
    if (allowed) element?.focus({ preventScroll: true });
  }
}
