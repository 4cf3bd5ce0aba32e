import { today } from "../../shared/calendar";
import { type Challenge, NO_CHALLENGE, type OpenedLink, showInAddress } from "./challenge";
import type { Services } from "./services";

/** Which block is played, and against which friend. The page's address always says the same. */
export class BlockChoice {
  block = today();
  challenge: Challenge = NO_CHALLENGE;
  /** The link lost its block or its score on the way. */
  isDamaged = false;
  /** A friend's challenge that was left for another block. */
  setAside: { block: string; challenge: Challenge } | null = null;
  private followsCalendar = true;

  constructor(
    private readonly services: Pick<Services, "notices" | "translator">,
    link: OpenedLink,
  ) {
    this.open(link);
  }

  /** The daily block was chosen, and the day has since turned. */
  get isOutdated(): boolean {
    return this.followsCalendar && this.block !== today();
  }

  /** Takes up a link and says what is wrong with it. The address is left as it is. */
  open({ block, challenge, fault }: OpenedLink): void {
    const { notices, translator } = this.services;
    this.set(block, challenge);
    this.isDamaged = fault === "block" || fault === "score";
    if (fault) notices.post("link", () => translator.text(`challenge.${fault}`));
  }

  /** Null is the daily block. */
  choose(block: string | null, challenge = NO_CHALLENGE): void {
    this.set(block, challenge);
    showInAddress(block, challenge);
  }

  private set(block: string | null, challenge: Challenge): void {
    if (challenge.beat !== null) this.setAside = null;
    else if (this.challenge.beat !== null) this.setAside = { block: this.block, challenge: this.challenge };
    this.block = block ?? today();
    this.challenge = challenge;
    this.isDamaged = challenge.trust === "doubtful";
    this.followsCalendar = block === null && challenge.beat === null;
    this.services.notices.withdraw("link");
  }
}
