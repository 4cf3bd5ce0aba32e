import { createViewer, type View } from "../shared/viewer/viewer";
import { attachControls } from "./controls";
import { element, readFacts, readModel } from "./data";

const LONGEST_FRAME = 0.1;

async function start(): Promise<void> {
  const canvas = element<HTMLCanvasElement>("#viewer canvas");
  const panes = [...document.querySelectorAll<HTMLElement>("[data-clip]")];
  const viewer = await createViewer(canvas, panes, readFacts(), readModel());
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
    element("#viewer").dataset.state = "ready";
  },
  (error: unknown) => {
    element("#viewer").dataset.state = "failed";
    element("[data-failure]").textContent = error instanceof Error ? error.message : String(error);
  },
);
