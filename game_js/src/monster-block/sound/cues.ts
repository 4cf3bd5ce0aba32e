import type { Cue as SoundCue } from "../../shared/sound/synth";
import { type Round, type RoundEvent, TICKS_PER_SECOND } from "../sim/types";
import type { SoundName } from "./recipes";

export type Cue = SoundCue<SoundName>;

const COUNTDOWN_SECONDS = 5;
const STEP_TICKS = 32;
// A pentatonic scale: any two steps that overlap still agree.
const COMBO_SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
// Buildings that fall to one blow are heard one after another, not as one louder crash.
const CASCADE_SECONDS = 0.09;

/** The sounds of one tick. Even one without events may have some: the last seconds are counted aloud. */
export function cuesOf(round: Round, events: readonly RoundEvent[]): Cue[] {
  const demolitions = events.filter((event) => event.kind === "demolition");
  return [
    ...events.flatMap((event) => eventCue(round, event) ?? []),
    ...demolitions.flatMap((event, index) => demolitionCues(round, event, index * CASCADE_SECONDS)),
    ...countdownCues(round),
    ...stepCues(round),
  ];
}

function eventCue(round: Round, event: RoundEvent): Cue | null {
  switch (event.kind) {
    case "claw":
      return event.building === null
        ? { sound: "miss" }
        : { sound: "hit", semitones: damagePitch(round, event.building) };
    case "stomp":
    case "grab":
    case "throw":
    case "burst":
    case "comboEnd":
      return { sound: event.kind };
    case "refused":
      return { sound: "refusal" };
    case "finish":
      return { sound: event.ending === "cleared" ? "cleared" : "timeUp" };
    default:
      return null;
  }
}

/** Each hit rings higher as the building weakens. */
function damagePitch(round: Round, id: number): number {
  const building = round.buildings[id];
  return building ? 6 * (1 - building.health / building.maxHealth) - 2 : 0;
}

function demolitionCues(round: Round, event: RoundEvent & { kind: "demolition" }, delay: number): Cue[] {
  const floors = round.buildings[event.building]?.floors ?? 0;
  const crash: Cue = { sound: "demolition", semitones: 3 - floors, delay };
  if (event.combo < 2) return [crash];
  const semitones = COMBO_SCALE[Math.min(event.combo - 2, COMBO_SCALE.length - 1)];
  return [crash, { sound: "combo", semitones, delay }];
}

/** The feet take turns, one a little deeper than the other. */
function stepCues({ tick, monster }: Round): Cue[] {
  const steps = tick / STEP_TICKS;
  return Number.isInteger(steps) && monster.speed > 1 ? [{ sound: "step", semitones: -2 * (steps % 2) }] : [];
}

function countdownCues({ ticksLeft, ending }: Round): Cue[] {
  const seconds = ticksLeft / TICKS_PER_SECOND;
  if (ending || !Number.isInteger(seconds) || seconds > COUNTDOWN_SECONDS) return [];
  return [{ sound: "second", semitones: COUNTDOWN_SECONDS - seconds }];
}
