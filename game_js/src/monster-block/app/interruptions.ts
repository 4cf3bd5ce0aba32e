import { showFault } from "../ui/fault";
import type { Game } from "./game";
import type { Services } from "./services";

/** Browsers that restore a lost context do so within a second or two. */
const RESTORE_MILLISECONDS = 4000;

/** Pauses whenever the player can no longer see or steer the round. */
export function pauseOnInterruptions(
  game: Game,
  canvas: HTMLCanvasElement,
  { translator, screens }: Services,
): void {
  addEventListener("blur", () => game.pause());
  addEventListener("pagehide", () => game.pause());
  document.addEventListener("visibilitychange", () => document.hidden && game.pause());
  // Turning a phone takes both thumbs off the controls. A desk's window may change its shape freely.
  matchMedia("(orientation: portrait)").addEventListener("change", () => {
    if (document.body.dataset.device === "touch" || matchMedia("(pointer: coarse)").matches) game.pause();
  });

  let timer = 0;
  canvas.addEventListener("webglcontextlost", () => {
    game.pause();
    showFault("context_lost", translator, screens);
    timer = window.setTimeout(() => showFault("context_gone", translator, screens), RESTORE_MILLISECONDS);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    clearTimeout(timer);
    screens.close("fault");
  });
}
