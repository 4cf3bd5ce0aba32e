// The script is bundled once for all projects, so it imports only a type from the game's data.
import type { ReportData } from "#data";
import { find } from "../shared/ui/dom";

export type { ReportData };

export function readData(): ReportData {
  return JSON.parse(find("#report-data").textContent);
}

export function readModel(): ArrayBuffer {
  return Uint8Array.from(atob(find("#model").textContent), (letter) => letter.charCodeAt(0)).buffer;
}
