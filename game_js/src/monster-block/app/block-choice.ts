import { editAddress } from "../../shared/address";
import { today } from "../../shared/calendar";
import { normaliseBlock } from "../sim";
import { type Challenge, NO_CHALLENGE, readReplay } from "./challenge";
import type { Parameters } from "./parameters";
import type { Services } from "./services";

/** Which block is played, and against whom. The page's address always says the same. */
export class BlockChoice {
  block: string;
  challenge: Challenge;
  private followsCalendar: boolean;

  constructor(services: Services, parameters: Parameters) {
    this.block = normaliseBlock(parameters.block, today());
    this.challenge = {
      ...NO_CHALLENGE,
      beat: parameters.beat,
      replay: readReplay(parameters.ghost, this.block, services),
    };
    this.followsCalendar = !parameters.block && parameters.beat === null && !this.challenge.replay;
  }

  /** The daily block was chosen, and the day has since turned. */
  get isOutdated(): boolean {
    return this.followsCalendar && this.block !== today();
  }

  /** Null is the daily block. A friend's score and ghost belong to their block, so they are left behind. */
  choose(block: string | null): void {
    this.block = block ?? today();
    this.followsCalendar = block === null;
    this.challenge = NO_CHALLENGE;
    editAddress((url) => {
      url.hash = "";
      url.searchParams.delete("beat");
      if (block === null) url.searchParams.delete("block");
      else url.searchParams.set("block", block);
    });
  }
}
