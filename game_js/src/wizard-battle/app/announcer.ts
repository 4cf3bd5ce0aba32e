import { tuning } from "#data/wizard-battle";
import { wordsAt } from "../rules/battle";
import { standingOf } from "../rules/standing";
import type { Action, BattleState, Blow } from "../rules/types";
import { sentenceCast } from "../ui/battle-view";
import { el } from "../ui/elements";
import type { Services } from "./services";

/** Each word of an answer rings the next note. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];
const CHEER_DELAY = 0.25;

/** Turns what the rules have done into spells, sounds, speech and events. */
export class Announcer {
  constructor(
    private readonly services: Services,
    private readonly readsAloud: boolean,
    private readonly onLanding: () => void,
  ) {}

  action(action: Action, before: BattleState, after: BattleState): void {
    const { sound, stage, speech } = this.services;
    const { answer, card } = after.turn;
    if (action.type === "cast" || action.type === "accept") this.cast(before, after);
    else if (action.type === "place")
      sound.playCues([{ sound: "place", semitones: SCALE[(answer.length - 1) % SCALE.length] ?? 0 }]);
    else if (action.type === "choose") {
      sound.play("card");
      this.say(standingOf(after).hand[card ?? -1]?.chinese, "zh");
    } else if (action.type === "spend") sound.play("power");
    else if (action.type === "takeBack" || action.type === "clear") sound.play("takeBack");
    else {
      sound.play("press");
      speech.stop();
      if (after.played !== before.played) stage.interrupt();
    }
  }

  /** A turn has begun, or the battle is over. */
  nextTurn(state: BattleState): void {
    const { sound, stage, host } = this.services;
    const { round, team, bossHealth, damage, winner } = standingOf(state);
    stage.clearCallout();
    sound.playCues([{ sound: winner ? "victory" : `${team}Turn` }]);
    if (winner) host.emit("victory", { winner, damage, bossHealth });
    else host.emit("turn", { round, team, bossHealth, damage });
  }

  private cast(before: BattleState, after: BattleState): void {
    const { sound, stage, host } = this.services;
    const { round, team, hand } = standingOf(before);
    const { bossHealth } = standingOf(after);
    const played = after.played[before.played.length];
    const { card: place, answer, seconds } = played ?? after.turn;
    const [card, blow] = [hand[place ?? -1], played?.blow];
    if (!card) return;
    if (blow) {
      sound.play(`${team}Spell`);
      stage.cast(team, blow.speed, this.callout(blow), () => {
        sound.playCues([{ sound: blow.speed }, { sound: `${team}Cheer`, delay: CHEER_DELAY }]);
        if (bossHealth === 0 && standingOf(before).bossHealth > 0) sound.playCues([{ sound: "fall" }]);
        this.onLanding();
      });
      this.say(sentenceCast(card, answer), "en");
    } else {
      sound.play("miss");
      stage.fizzle(team);
    }
    host.emit("cast", {
      round,
      team,
      chinese: card.chinese,
      english: card.english,
      answer: wordsAt(card, answer).join(" "),
      correct: Boolean(blow),
      seconds,
      multiplier: blow ? tuning.speed[blow.speed].multiplier : 0,
      damage: blow?.damage ?? 0,
      bossHealth,
    });
  }

  private callout({ speed, damage, comboPercent }: Blow): HTMLElement {
    const { text } = this.services.kit;
    const percent = Math.round(tuning.speed[speed].multiplier * 100);
    return el(
      `div.callout.${speed}`,
      el("b", `−${damage}`),
      el("strong", text.loose(`speed.${speed}`, { percent })),
      comboPercent > 0 && el("span", text.text("battle.combo", { percent: comboPercent })),
    );
  }

  private say(sentence: string | undefined, tongue: "en" | "zh"): void {
    if (sentence && this.readsAloud && !this.services.isMuted()) this.services.speech.say(sentence, tongue);
  }
}
