import "./styles/index.css";
import { Activity } from "./activity";
import { Editor } from "./editor/editor";
import { onClick } from "./elements";
import { type Brought, onChosen, onDropped, upload } from "./files";
import { Home } from "./home";
import { ask, noteOf, Refusal } from "./server";
import type { WorkRecord } from "./shapes";
import { switchLanguage } from "./text";

const activity = new Activity();
const home = new Home(activity);
const editor = new Editor(activity);

/** The address's fragment names the work in hand, so a reload comes back to it. */
async function followAddress(): Promise<void> {
  const id = location.hash.slice(1);
  await editor.close();
  try {
    const record = id ? await ask<WorkRecord>("GET", `works/${encodeURIComponent(id)}`) : null;
    if (id !== location.hash.slice(1)) return;
    document.body.dataset.screen = record ? "editor" : "home";
    if (record) editor.open(record);
    else await home.refresh();
  } catch (error) {
    home.refuse(noteOf(error));
    location.replace("#");
  }
}

function bring(files: Brought[]): void {
  home.refuse(null);
  activity.run(async (progress) => {
    let work: WorkRecord | undefined;
    try {
      work = await ask<WorkRecord>("POST", "works", {});
      const uploads = [await upload(work.id, files, progress)];
      if (progress.signal.aborted) throw Refusal.of("cancelled");
      const title = files[0]?.path.split("/")[0]?.slice(0, 80);
      await ask("PUT", `works/${work.id}`, { title, steps: [{ uploads }] });
      location.hash = work.id;
    } catch (error) {
      if (work) await ask("DELETE", `works/${work.id}`).catch(() => {});
      home.refuse(noteOf(error));
      location.hash = "";
    }
  });
}

onChosen("#choose-files", bring);
onChosen("#choose-folder", bring);
onDropped((files, target) => (target.closest("#panel-clips") ? editor.add(files) : bring(files)));
onClick("[data-action=language]", () => {
  switchLanguage();
  home.draw();
  editor.draw();
});
addEventListener("hashchange", followAddress);
followAddress();
