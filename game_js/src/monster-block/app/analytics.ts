import { site } from "#data";
import { type AnalyticsSettings, createTracker } from "../../shared/analytics";
import type { TripoPlacement } from "../sharing/links";
import type { Round, RoundEvent } from "../sim/types";

type Action = "move" | "claw" | "grab" | "throw" | "stomp";

export interface AnalyticsEvents {
  landing: { language: string; block: string; challenge: boolean; ghost: boolean };
  character_select: { monster: string };
  round_start: { monster: string; block: string };
  first_action: { action: Action };
  round_result: {
    monster: string;
    block: string;
    score: number;
    demolished: number;
    best_combo: number;
    ending: Round["ending"];
    beat_friend: boolean | null;
  };
  retry: { from: "paused" | "result" };
  share: { outcome: string; ghost: boolean };
  export: { kind: "card" | "video"; outcome: string };
  tripo_click: { placement: TripoPlacement };
}

export interface Analytics {
  track<Name extends keyof AnalyticsEvents>(name: Name, properties: AnalyticsEvents[Name]): void;
  /** Call after every tick: reports the first use of each action in a round. */
  observe(round: Round, events: readonly RoundEvent[]): void;
}

export function createAnalytics(settings: AnalyticsSettings = site): Analytics {
  const track: Analytics["track"] = createTracker(settings);
  const used = new Set<Action>();
  let watched: Round | null = null;

  function noteAction(action: Action): void {
    if (used.has(action)) return;
    used.add(action);
    track("first_action", { action });
  }

  return {
    track,
    observe(round, events) {
      if (round !== watched) used.clear();
      watched = round;
      if (round.monster.speed > 0) noteAction("move");
      for (const { kind } of events) {
        if (kind === "claw" || kind === "grab" || kind === "throw" || kind === "stomp") noteAction(kind);
      }
    },
  };
}
