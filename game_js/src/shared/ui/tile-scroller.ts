import { find, findAll, reducedMotion } from "./dom";

/** A mouse that moves further than this, in pixels, drags and does not click. */
const DRAG_THRESHOLD = 6;
/** A wheel or a trackpad sends many events for one flick. */
const WHEEL_GAP_MILLISECONDS = 150;

/**
 * A grid of tiles that shows only whole ones, each wide enough for its text. Arrows (`data-turn`), the wheel, a
 * drag and a swipe bring the rest. The style sheet lays it out from `--columns` and `--rows`.
 */
export class TileScroller {
  private readonly arrows: HTMLElement[];
  private columns = 1;

  constructor(
    frame: HTMLElement,
    private readonly grid: HTMLElement,
  ) {
    this.arrows = findAll("[data-turn]", frame);
    for (const arrow of this.arrows) {
      arrow.addEventListener("click", () => this.turn(Number(arrow.dataset.turn)));
    }
    this.followWheel();
    this.followDrag();
    // A frame later, since the layout may change the very size that is observed.
    new ResizeObserver(() => requestAnimationFrame(() => this.arrange())).observe(frame);
    document.fonts.addEventListener("loadingdone", () => this.arrange());
  }

  /** Call when the tiles' text changes. It also brings the pressed tile into view. */
  arrange(): void {
    const { grid } = this;
    if (!grid.offsetParent) return;
    grid.toggleAttribute("data-measuring", true);
    const pitch = Math.max(...findAll(":scope > *", grid).map((tile) => tile.offsetWidth)) + this.gap;
    grid.toggleAttribute("data-measuring", false);
    const columnsThatFit = (withArrows: boolean) => {
      for (const arrow of this.arrows) arrow.hidden = !withArrows;
      return Math.max(1, Math.floor(this.pageWidth / pitch));
    };
    const count = grid.children.length;
    const mostRows = Number(getComputedStyle(grid).getPropertyValue("--most-rows")) || 1;
    const fitting = columnsThatFit(false);
    const rows = Math.min(mostRows, Math.ceil(count / fitting));
    const needed = Math.ceil(count / rows);
    this.columns = needed <= fitting ? needed : columnsThatFit(true);
    grid.style.setProperty("--columns", String(this.columns));
    grid.style.setProperty("--rows", String(rows));
    this.reveal(find('[aria-pressed="true"]', grid));
  }

  private get gap(): number {
    return Number.parseFloat(getComputedStyle(this.grid).columnGap);
  }

  /** How far to scroll for a fresh set of tiles. */
  private get pageWidth(): number {
    return this.grid.clientWidth - 2 * Number.parseFloat(getComputedStyle(this.grid).paddingLeft) + this.gap;
  }

  private get end(): number {
    return this.grid.scrollWidth - this.grid.clientWidth;
  }

  /** Scrolls the grid alone: scrollIntoView would also move a page that embeds the game. */
  private reveal(tile: HTMLElement): void {
    const { grid } = this;
    const start = tile.offsetLeft - find("*", grid).offsetLeft;
    const earliest = start + tile.offsetWidth + this.gap - this.pageWidth;
    grid.scrollLeft = Math.min(start, Math.max(earliest, grid.scrollLeft));
  }

  /** Past either end it goes round to the other. */
  private turn(pages: number): void {
    const { scrollLeft } = this.grid;
    const isAtEnd = pages > 0 ? scrollLeft >= this.end - 2 : scrollLeft <= 2;
    this.glide(isAtEnd ? -pages * this.end : pages * this.pageWidth);
  }

  private glide(left: number): void {
    this.grid.scrollBy({ left, behavior: reducedMotion() ? "auto" : "smooth" });
  }

  private followWheel(): void {
    let lastStep = Number.NEGATIVE_INFINITY;
    const onWheel = (event: WheelEvent) => {
      if (this.end < 2 || event.ctrlKey || Math.abs(event.deltaY) <= Math.abs(event.deltaX)) return;
      event.preventDefault();
      if (event.timeStamp - lastStep < WHEEL_GAP_MILLISECONDS) return;
      lastStep = event.timeStamp;
      this.glide((Math.sign(event.deltaY) * this.pageWidth) / this.columns);
    };
    this.grid.addEventListener("wheel", onWheel, { passive: false });
  }

  private followDrag(): void {
    const { grid } = this;
    let grip: { x: number; scrollLeft: number } | null = null;
    let dragged = false;
    grid.addEventListener("pointerdown", ({ pointerType, clientX }) => {
      grip = pointerType === "mouse" && this.end >= 2 ? { x: clientX, scrollLeft: grid.scrollLeft } : null;
      dragged = false;
    });
    addEventListener("pointermove", ({ clientX, buttons }) => {
      if (!grip || !buttons) return;
      dragged ||= Math.abs(clientX - grip.x) > DRAG_THRESHOLD;
      grid.toggleAttribute("data-dragging", dragged);
      if (dragged) grid.scrollLeft = grip.scrollLeft + grip.x - clientX;
    });
    addEventListener("pointerup", () => {
      grip = null;
      grid.toggleAttribute("data-dragging", false);
    });
    grid.addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation(), true);
  }
}
