import { find } from "../../shared/ui/dom";
import type { Screens } from "./screens";
import type { GameTranslator } from "./text";

export type Fault = "webgl" | "context_lost" | "context_gone" | "crash";

export function showFault(fault: Fault, translator: GameTranslator, screens: Screens): void {
  translator.assign(find("#fault-message"), `fault.${fault}`);
  find("#fault").dataset.fault = fault;
  find('[data-action="reload"]').hidden = fault === "context_lost";
  screens.open("fault");
}
