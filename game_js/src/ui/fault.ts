import { find } from "./dom";
import type { Layers } from "./layers";
import type { Words } from "./text";

export type Fault = "webgl" | "context_lost" | "context_gone" | "crash";

export function showFault(fault: Fault, words: Words, layers: Layers): void {
  words.assign(find("#fault-message"), `fault.${fault}`);
  find("#fault").dataset.fault = fault;
  find('[data-action="reload"]').hidden = fault === "context_lost";
  layers.open("fault");
}
