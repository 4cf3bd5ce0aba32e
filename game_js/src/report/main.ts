import { find, findAll } from "../shared/ui/dom";
import { attachControls } from "./controls";
import { readData, readModel } from "./data";
import { openPanes, type View } from "./panes";

const LONGEST_FRAME = 0.1;

async function start(): Promise<void> {
  const canvas = find<HTMLCanvasElement>("#viewer canvas");
  const panes = findAll("[data-clip]");
  const viewer = await openPanes(canvas, panes, readData(), readModel());
  const plan = viewer.plan();
  for (const image of document.querySelectorAll("[data-from-above]")) image.setAttribute("href", plan);

  const view: View = { turn: 0.5, tilt: 0.32, seconds: 0, phase: null };
  const advance = attachControls(canvas, view);
  let [last, drawn] = [performance.now(), ""];
  canvas.addEventListener("webglcontextrestored", () => {
    drawn = "";
  });

  function frame(): void {
    const now = performance.now();
    advance(Math.min((now - last) / 1000, LONGEST_FRAME));
    last = now;
    // A report stays open for long, so a still or hidden viewer draws nothing.
    const wanted = JSON.stringify([view, panes.map((pane) => pane.clientWidth)]);
    if (wanted !== drawn && (drawn === "" || canvas.getBoundingClientRect().bottom > 0)) {
      viewer.draw(view);
      drawn = wanted;
    }
    requestAnimationFrame(frame);
  }
  frame();
}

start().then(
  () => {
    find("#viewer").dataset.state = "ready";
  },
  (error: unknown) => {
    find("#viewer").dataset.state = "failed";
    find("[data-failure]").textContent = error instanceof Error ? error.message : String(error);
  },
);
