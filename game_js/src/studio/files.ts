/** Files from a drop or a chooser, and sending them. */

import { find } from "../shared/ui/dom";
import { ask, type Progress, send } from "./server";

/** `path` has the folders that it was dropped in. */
export interface Brought {
  path: string;
  file: File;
}

export function onChosen(selector: string, take: (files: Brought[]) => void): void {
  const input = find<HTMLInputElement>(selector);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])].map((file) => ({
      path: file.webkitRelativePath || file.name,
      file,
    }));
    // Otherwise the same file, exported again, could not be chosen again.
    input.value = "";
    if (files.length) take(files);
  });
}

/** The whole window takes a drop. `target` is what it landed on. */
export function onDropped(take: (files: Brought[], target: Element) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const mark = (isOver: boolean) => document.body.toggleAttribute("data-dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", (event) => mark(event.relatedTarget !== null));
  addEventListener("drop", async (event) => {
    mark(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    // The items are gone once this handler first waits.
    const found = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry) : file ? [{ path: file.name, file }] : [];
    });
    take((await Promise.all(found)).flat(), event.target instanceof Element ? event.target : document.body);
  });
}

/** Returns the upload's number. */
export async function upload(work: string, files: Brought[], { signal, onPhase }: Progress): Promise<number> {
  // Ingest passes over hidden files too, and a repository may have thousands.
  const visible = files.filter(({ path }) => !/\/\./.test(path));
  const total = visible.reduce((sum, { file }) => sum + file.size, 0);
  const announced = visible.map(({ path, file }) => ({ path, size: file.size }));
  const number = await ask<number>("POST", `works/${work}/uploads`, announced);
  let sent = 0;
  for (const [index, { file }] of visible.entries()) {
    onPhase("Uploading", sent / total);
    await send(`works/${work}/uploads/${number}/${index}`, { method: "PUT", body: file, signal });
    sent += file.size;
  }
  return number;
}

async function filesIn(entry: FileSystemEntry): Promise<Brought[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Brought[] = [];
  for (;;) {
    // It gives a hundred at a time.
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.filter(({ name }) => name[0] !== ".").map(filesIn))).flat());
  }
}
