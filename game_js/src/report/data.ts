import { find } from "../shared/ui/dom";

/** What the report's page hands to the viewer. The script is bundled once for all projects, so it imports no data. */
export interface ReportData {
  height: number;
  footprint: [number, number][];
  circle: { x: number; z: number; radius: number };
  building: { plan: number; floors: number; floorHeight: number };
  colours: Record<Paint, string>;
}

export type Paint =
  | "sky"
  | "bounce"
  | "sun"
  | "fill"
  | "shadow"
  | "road"
  | "pavement"
  | "wall"
  | "ledge"
  | "window"
  | "footprint"
  | "arrow";

export function readData(): ReportData {
  return JSON.parse(find("#report-data").textContent);
}

export function readModel(): ArrayBuffer {
  return Uint8Array.from(atob(find("#model").textContent), (letter) => letter.charCodeAt(0)).buffer;
}
