import { NEW_STAGE, STAGE } from "./offer";
import { showBeast } from "./stage";

function start(): void {
  const stage = document.querySelector<HTMLElement>(STAGE);
  if (!stage || stage.dataset.beastViewer) return;
  stage.dataset.beastViewer = "loading";
  showBeast(stage).catch((error) => {
    console.warn("The beast stays a picture.", error);
    stage.dataset.beastViewer = "still";
  });
}

document.addEventListener(NEW_STAGE, start);
start();
