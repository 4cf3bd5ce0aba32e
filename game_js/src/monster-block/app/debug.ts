import type { Loop } from "../../shared/loop";
import { HOME } from "../render/city/layout";
import { TICKS_PER_SECOND } from "../sim";
import type { Game } from "./game";
import type { Services } from "./services";

/** `window.monsterBlock`, which `?debug` gives to tests and to `monster-block verify`. */
export function exposeDebugInterface(game: Game, loop: Loop, services: Services): void {
  // A program expects its first press and its first step to count, and a stopped clock would never count down.
  const skipCountdown = () => game.playing?.skipCountdown();
  const { onClockStart } = game;
  game.onClockStart = () => {
    onClockStart();
    if (loop.frozen) skipCountdown();
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, skipCountdown, { capture: true });

  const monsterBlock = {
    snapshot: () => snapshotOf(game, services),
    freeze() {
      loop.frozen = true;
    },
    thaw() {
      loop.frozen = false;
    },
    /** Runs so many ticks with the input that is really held, then draws once. */
    step(ticks = 1) {
      skipCountdown();
      loop.step(ticks);
    },
    round: () => game.round,
    probe: () => services.renderer.probe(),
  };
  Object.assign(window, { monsterBlock });
}

function snapshotOf(
  { round, ghost, home, match }: Game,
  { renderer, screens, translator }: Services,
): object {
  const { block, tick, ending, score, combo, bestCombo, multiplier, demolished, buildings, cars } = round;
  const snapshot = {
    screen: screens.screen,
    language: translator.language,
    timeLeft: round.ticksLeft / TICKS_PER_SECOND,
    ...{ block, tick, ending, score, combo, bestCombo, multiplier, demolished, buildings, cars },
    monster: { id: match.monster.id, ...round.monster, ...(screens.screen === "home" && HOME) },
    model: home.monsterChoice.model.state,
    par: home.par.score,
    beat: match.challenge.beat,
    ghost: ghost && {
      score: ghost.score,
      demolished: ghost.demolished,
      x: ghost.monster.x,
      z: ghost.monster.z,
    },
    ...renderer.stats(),
  };
  return JSON.parse(JSON.stringify(snapshot));
}
