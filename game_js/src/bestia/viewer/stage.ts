/** Lays the moving beast over its still picture, which comes back if the drawing stops. */

import { listenToDrags } from "../../shared/viewer/orbit";
import { cameraFor, Viewer } from "../../shared/viewer/viewer";
import { BEAST_SIZE, Beast, skinPoints } from "./beast";
import { framingOf } from "./framing";
import { shadowUnder } from "./shadow";

/** As in the still picture, in radians. */
const FIRST_VIEW = { turn: 0.7, tilt: 0.245 };
const LONGEST_FRAME_SECONDS = 0.1;
const TAP_PIXELS = 6;

export async function showBeast(stage: HTMLElement): Promise<void> {
  const response = await fetch(stage.dataset.model ?? "");
  if (!response.ok) throw new Error(`Its model answered ${response.status}.`);
  const beast = await Beast.open(await response.arrayBuffer());
  const canvas = createCanvas(stage);
  const [sky = "", bounce = "", sun = "", fill = ""] = (stage.dataset.lights ?? "").split(",");
  const viewer = new Viewer(canvas, { sky, bounce, sun, fill }, BEAST_SIZE * 2);
  viewer.scene.add(beast.root, shadowUnder(skinPoints(beast.root)));
  const orbit = { ...FIRST_VIEW };
  listenToDrags(canvas, orbit, () => {});
  listenToTaps(canvas, () => beast.strike());
  if (getComputedStyle(stage).position === "static") stage.style.position = "relative";
  stage.append(canvas);

  let inView = true;
  const watcher = new IntersectionObserver((changes) => {
    inView = changes[changes.length - 1]?.isIntersecting ?? true;
  });
  watcher.observe(canvas);
  canvas.addEventListener("webglcontextlost", () => canvas.remove());

  let before = performance.now();
  function frame(now: number): void {
    if (!canvas.isConnected) {
      watcher.disconnect();
      viewer.dispose();
      setMoving(stage, false);
      return;
    }
    if (inView) {
      beast.advance(Math.max(0, Math.min((now - before) / 1000, LONGEST_FRAME_SECONDS)));
      viewer.drawPanes([canvas], (_, aspect) => cameraFor(framingOf(beast.outline, orbit, aspect), aspect));
      if (stage.dataset.beastViewer !== "moving") setMoving(stage, true);
    }
    before = now;
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
}

function createCanvas(stage: HTMLElement): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.tabIndex = 0;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", stage.dataset.label ?? "");
  // An upright drag still scrolls the page.
  const place = { position: "absolute", left: "0", top: "0", width: "100%", height: "100%" };
  Object.assign(canvas.style, place, { cursor: "grab", touchAction: "pan-y pinch-zoom" });
  return canvas;
}

function listenToTaps(canvas: HTMLElement, onTap: () => void): void {
  let pressedAt = 0;
  canvas.addEventListener("pointerdown", (event) => {
    pressedAt = event.clientX;
  });
  canvas.addEventListener("click", (event) => Math.abs(event.clientX - pressedAt) < TAP_PIXELS && onTap());
  canvas.addEventListener("keydown", (event) => event.key === "Enter" && onTap());
}

function setMoving(stage: HTMLElement, moving: boolean): void {
  stage.dataset.beastViewer = moving ? "moving" : "still";
  const still = stage.querySelector("img");
  if (still) still.style.visibility = moving ? "hidden" : "";
}
