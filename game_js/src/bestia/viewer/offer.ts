/** Fetches the viewer, which is large, only for a sheet whose beast is to move. */

export const STAGE = "[data-beast-viewer]";
export const NEW_STAGE = "beast-viewer";

let script: HTMLScriptElement | null = null;

/** Call it again whenever the page's content is replaced. */
export function offerViewer(): void {
  const stage = document.querySelector<HTMLElement>(STAGE);
  if (!stage?.dataset.script || !stage.dataset.model || !isWelcome()) return;
  if (script) {
    document.dispatchEvent(new Event(NEW_STAGE));
    return;
  }
  const added = document.createElement("script");
  script = added;
  added.src = stage.dataset.script;
  // The still picture comes first.
  if (document.readyState === "complete") document.head.append(added);
  else addEventListener("load", () => document.head.append(added), { once: true });
}

function isWelcome(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  if (connection?.saveData || matchMedia("(prefers-reduced-motion: reduce)").matches) return false;
  return script !== null || canDraw();
}

function canDraw(): boolean {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}
