import { expect, test } from "vitest";
import { tuning } from "#data/wizard-battle";
import { SeededRandom } from "../../shared/seeded-random";
import { heldBy } from "./standing";
import { Table, tilesFor } from "./testing";
import { POWERS, TEAMS } from "./types";

const PLAIN = ["cast", "cast", "cast", "clear", "pause", "resume", "resume", "skip", "accept", "undo"];

function anyAction(random, table) {
  const place = () => Math.floor(random.between(-1, 11));
  const rightTile = table.chosen && tilesFor(table.chosen)[table.battle.state.turn.answer.length];
  if (rightTile !== undefined && random.odds(0.6)) return { type: "place", tile: rightTile };
  return random.pick([
    { type: "choose", card: place() % 4 },
    { type: random.pick(["place", "takeBack"]), tile: place() },
    { type: "spend", power: random.pick(POWERS) },
    { type: random.pick(PLAIN) },
    { type: random.pick(PLAIN) },
  ]);
}

test.each(Array.from({ length: 10 }, (_, seed) => seed))(
  "hammering with seed %s",
  (seed) => {
    const random = new SeededRandom(seed);
    const flags = ["moreTime", "equalTurns", "combos", "powerUps"].map((name) => [name, random.odds(0.5)]);
    const table = new Table({ ...Object.fromEntries(flags), difficulty: "easy" }, { seed: String(seed) });
    // Kept apart from the game's own account: the damage of each turn that has been seen to end.
    const ledger = [];

    for (let press = 0; press < 1200; press++) {
      if (random.odds(0.3)) table.pass(random.between(0, 2));
      const action = anyAction(random, table);
      const before = table.standing;
      const didAct = table.act(action);
      const once = table.battle.state;
      expect(table.act(action), `a second ${action.type}`).toBe(false);

      const after = table.standing;
      const dealt = after.damage[before.team] - before.damage[before.team];
      if (didAct && action.type === "undo") ledger.pop();
      else if (didAct && (["skip", "accept"].includes(action.type) || (action.type === "cast" && dealt > 0)))
        ledger.push(dealt);
      const total = (side) => ledger.reduce((sum, damage, turn) => sum + (turn % 2 === side ? damage : 0), 0);
      const turn = ledger.length - Number(after.winner !== null);
      expect(after).toMatchObject({
        damage: { red: total(0), blue: total(1) },
        bossHealth: Math.max(0, once.fullHealth - total(0) - total(1)),
        team: TEAMS[turn % 2],
        round: Math.floor(turn / 2) + 1,
      });
      expect(new Set(once.turn.answer).size).toBe(once.turn.answer.length);
      expect(POWERS.every((power) => heldBy(tuning, once, after.team, power) >= 0)).toBe(true);
    }

    // Whatever was pressed, plain play still reaches the end.
    table.act({ type: "resume" });
    table.pass(tuning.wait.afterCast);
    while (!table.standing.winner) expect(table.play(0, 1)).toBeGreaterThan(0);
  },
  30_000,
);
