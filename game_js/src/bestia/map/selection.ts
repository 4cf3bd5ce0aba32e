/** Keeps the selected Cell, its sheet and the page's address in step, so that Back closes the sheet. */

import { type Cell, centre, pairOf } from "./hex";
import { cellNamedBy } from "./marks";
import { Sheet } from "./sheet";
import type { MapView } from "./view";

export class Selection {
  readonly sheet: Sheet;

  constructor(
    private readonly view: MapView,
    private readonly canvas: HTMLElement,
    private readonly panel: HTMLElement,
    /** The map's own. A Cell's is under it. */
    private readonly address: string,
  ) {
    this.sheet = new Sheet(panel, { shown: () => this.makeRoom(), dismissed: () => this.close() });
    if (this.sheet.isOpen) view.selected = cellNamedBy(panel);
    this.measure();
    addEventListener("popstate", () => {
      const cell = history.state?.cell;
      if (typeof cell === "number") this.open(cell);
      else this.hide();
    });
  }

  open(cell: Cell, takesFocus = true): void {
    const address = [this.address, ...pairOf(cell)].join("/");
    if (location.pathname === this.address) history.pushState({ cell }, "", address);
    else history.replaceState(history.state && { cell }, "", address);
    this.view.selected = cell;
    this.view.redraw();
    void this.sheet.open(address, takesFocus);
  }

  close(): void {
    if (!this.sheet.isOpen) return;
    this.hide();
    if (history.state) history.back();
    else history.replaceState(null, "", this.address);
  }

  /** A sheet stands along the bottom, or down the right side. */
  measure(): void {
    const { hidden, offsetLeft, offsetTop } = this.panel;
    const { width, height } = this.view.camera;
    const isAtSide = offsetLeft > width / 4;
    this.view.covered = {
      right: !hidden && isAtSide ? width - offsetLeft : 0,
      bottom: !hidden && !isAtSide ? height - offsetTop : 0,
    };
    this.view.redraw();
  }

  makeRoom(): void {
    this.measure();
    if (this.sheet.isOpen && this.view.selected !== null) this.view.reveal(centre(this.view.selected));
  }

  private hide(): void {
    if (this.panel.contains(document.activeElement)) this.canvas.focus({ preventScroll: true });
    this.sheet.close();
    const { camera, covered, selected } = this.view;
    // A Cell that was moved up to clear the sheet comes down again.
    if (covered.bottom && selected !== null) {
      const { x, y } = camera.pixelOf(centre(selected));
      if (y > 0 && y < camera.height / 2) camera.flyTo(centre(selected), { x, y: camera.height / 2 });
    }
    // The keyboard goes on from where it was.
    if (!this.canvas.matches(":focus-visible")) this.view.selected = null;
    this.measure();
  }
}
