import type { Words } from "../../shared/text/translator";
import { find } from "../../shared/ui/dom";
import type { Layers } from "../../shared/ui/screen-stack";

export type Fault = "webgl" | "context_lost" | "context_gone" | "crash";

export function showFault(fault: Fault, words: Words, layers: Layers): void {
  words.assign(find("#fault-message"), `fault.${fault}`);
  find("#fault").dataset.fault = fault;
  find('[data-action="reload"]').hidden = fault === "context_lost";
  layers.open("fault");
}
