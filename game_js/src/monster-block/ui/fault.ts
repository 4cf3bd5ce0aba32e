import type { Translator } from "../../shared/text/translator";
import { find } from "../../shared/ui/dom";
import type { ScreenStack } from "../../shared/ui/screen-stack";

export type Fault = "webgl" | "context_lost" | "context_gone" | "crash";

export function showFault(fault: Fault, translator: Translator, screens: ScreenStack): void {
  translator.assign(find("#fault-message"), `fault.${fault}`);
  find("#fault").dataset.fault = fault;
  find('[data-action="reload"]').hidden = fault === "context_lost";
  screens.open("fault");
}
