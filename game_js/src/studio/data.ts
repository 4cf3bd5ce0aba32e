// The script is bundled once for all projects, so it imports only types from the game's data.
import type { palette, ReportData } from "#data";
import { find } from "../shared/ui/dom";
import type { Role } from "./shapes";

interface StudioData {
  strings: Record<string, Record<string, string>>;
  palette: typeof palette;
  scenery: Pick<ReportData, "building" | "colours">;
  /** `plan` is the side of the widest building. */
  street: { spacing: number; plan: number };
  roles: [Role, Role, Role];
  leastHeight: number;
  longestName: number;
  /** The share of a blow at which it lands. */
  contact: number;
  grip: string;
  supplied: string;
  /** An edge is torn beyond `stretch` times its length, plus `slack` heights. */
  tearing: { stretch: number; slack: number };
}

export const data: StudioData = JSON.parse(find("#studio-data").textContent);
export const [IDLE, RUN, BLOW] = data.roles;
