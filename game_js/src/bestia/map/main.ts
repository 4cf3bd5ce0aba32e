import "./map.css";
import "./sheet.css";
import { clamp } from "../../shared/deterministic/clamp";
import { gameNow } from "../clock";
import { Chart } from "./chart";
import { pixelOf, watchGestures } from "./gestures";
import { between, type Cell, cellAt, centre, distance, MIDDLE, type Point } from "./hex";
import { type Commands, watchKeys } from "./keyboard";
import { cellNamedBy } from "./marks";
import { rememberView, restoreView } from "./memory";
import { Selection } from "./selection";
import { describeCell } from "./speech";
import { MapView } from "./view";

const ZOOM_STEP = 1.6;
/** At first a Cell is wide enough for a thumb, and what a new chief has seen about fills the screen. */
const FIRST_VIEW = { across: 7.5, down: 8.5, smallest: 48, largest: 92, ringsOfLand: 3 };

function part(name: string): HTMLElement {
  const element = document.getElementById(`map-${name}`);
  if (!element) throw new Error(`The page has no #map-${name}.`);
  return element;
}

const [surface, canvas, panel] = [part("surface"), part("canvas") as HTMLCanvasElement, part("sheet")];
let charted = part("chart").textContent;
const view = new MapView(canvas, part("marks"), new Chart(JSON.parse(charted ?? "")));
const selection = new Selection(view, canvas, panel, surface.dataset.address ?? "");
const { camera, marks } = view;

const commands: Commands = {
  open: (cell) => selection.open(cell),
  moved(cell) {
    const words = JSON.parse(part("words").textContent ?? "");
    part("spoken").textContent = describeCell(view.chart, cell, marks.labelsOn(cell), words);
    if (selection.sheet.isOpen) selection.open(cell, false);
  },
  zoom(direction) {
    camera.zoomBy(ZOOM_STEP ** direction, view.clearMiddle);
    view.redraw();
  },
  goHome() {
    camera.flyTo(homeland(), view.clearMiddle, firstScale());
    view.redraw();
  },
};

function firstScale(): number {
  const { across, down, smallest, largest } = FIRST_VIEW;
  return clamp(Math.min(camera.width / across, camera.height / down), smallest, largest);
}

/** Home, but a little inland of one on the World's edge, so that the ocean does not fill half the view. */
function homeland(): Point {
  const { home, radius } = view.chart;
  const inland = Math.max(0, distance(home, MIDDLE) - radius + FIRST_VIEW.ringsOfLand) / 2;
  return between(centre(home), centre(MIDDLE), inland / radius);
}

function cellUnder(event: MouseEvent): Cell | null {
  const cell = cellAt(camera.pointAt(pixelOf(event, surface)));
  return view.chart.inWorld(cell) ? cell : null;
}

function tap(event: MouseEvent): void {
  const mark = (event.target as Element).closest<HTMLElement>("a[data-mark]");
  const cell = mark ? cellNamedBy(mark) : cellUnder(event);
  event.preventDefault();
  if (cell === null || (cell === view.selected && selection.sheet.isOpen)) selection.close();
  else if (mark?.dataset.mark === "pointer") {
    camera.flyTo(centre(cell), view.clearMiddle);
    view.redraw();
  } else selection.open(cell);
}

function hover(cell: Cell | null): void {
  if (cell === view.hovered) return;
  view.hovered = cell;
  view.redraw();
}

function takeFreshPage(): void {
  const fresh = part("chart").textContent;
  if (fresh !== charted) {
    charted = fresh;
    view.chart = new Chart(JSON.parse(fresh ?? ""));
    view.repaint();
  }
  showMarks();
  selection.sheet.refresh();
}

function showMarks(): void {
  marks.read();
  view.placeMarks();
  view.redraw();
}

function lookAtStart(): void {
  const { home } = view.chart;
  const isRestored = restoreView(camera, home);
  if (!isRestored)
    camera.place(view.selected === null ? homeland() : centre(view.selected), view.clearMiddle, firstScale());
  selection.makeRoom();
  camera.advance(Number.POSITIVE_INFINITY);
  addEventListener("pagehide", () => rememberView(camera, home));
}

lookAtStart();
showMarks();
void document.fonts.ready.then(showMarks);
// The name that live/page.ts gives it. Importing it would bundle that script twice.
document.addEventListener("refreshed", takeFreshPage);

watchGestures(surface, camera, () => view.redraw());
watchKeys(canvas, view, commands);
surface.addEventListener("click", tap);
surface.addEventListener("pointermove", (event) =>
  hover(event.pointerType === "mouse" && !event.buttons ? cellUnder(event) : null),
);
surface.addEventListener("pointerleave", () => hover(null));
surface.addEventListener("focusin", ({ target }) => {
  const element = target as HTMLElement;
  const point = element.dataset.mark === "pin" && marks.pointOf(element, gameNow());
  if (point && element.matches(":focus-visible")) view.reveal(point);
});
part("tools").hidden = false;
new ResizeObserver(() => {
  const { offsetLeft: left, offsetTop: top, offsetWidth, offsetHeight } = part("tools");
  marks.buttons = { left, top, right: left + offsetWidth, bottom: top + offsetHeight };
  view.redraw();
}).observe(part("tools"));
part("in").addEventListener("click", () => commands.zoom(1));
part("out").addEventListener("click", () => commands.zoom(-1));
part("home").addEventListener("click", commands.goHome);
document.addEventListener("keydown", ({ key }) => key === "Escape" && selection.close());
new ResizeObserver(() => {
  view.measure();
  selection.makeRoom();
}).observe(surface);
new ResizeObserver(() => selection.measure()).observe(panel);
