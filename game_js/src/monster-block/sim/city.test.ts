import { expect, test } from "vitest";
import { roster, tuning } from "#data";
import { hashText } from "../../shared/deterministic/random";
import { targets } from "./aim";
import { normaliseBlock } from "./block";
import { createCity } from "./city";
import { distanceToBound } from "./geometry";
import { createRound } from "./round";

const BLOCKS = Array.from({ length: 200 }, (_, index) => `block-${index}`);

// Shared links promise these cities. Never update them.
test.each([
  ["2026-12-25", "4245243243552533", 2737246725],
  ["42", "5253453223425344", 3813914012],
  ["街区", "5235244343535224", 3711353104],
])("the city of %s never changes", (block, floors, hash) => {
  const city = createCity(tuning.city, block);
  expect(city.buildings.map((building) => building.floors).join("")).toBe(floors);
  expect(hashText(JSON.stringify(city))).toBe(hash);
});

test("every block has 16 buildings on the grid and 12 cars on the roads, one of the 3 yellow ones in reach", () => {
  const centres = [-15.6, -5.2, 5.2, 15.6];
  for (const block of BLOCKS) {
    const round = createRound(tuning, block, roster[0].footprint);
    const { buildings, cars, monster } = round;
    expect(buildings.map(({ x, z }) => [x, z])).toEqual(centres.flatMap((z) => centres.map((x) => [x, z])));
    expect(new Set(buildings.map(({ floors }) => floors))).toEqual(new Set([2, 3, 4, 5]));
    expect(buildings.every(({ floors, health }) => health === floors + 1)).toBe(true);
    expect(
      buildings.flatMap(({ width, depth }) => [width, depth]).every((side) => side >= 3.8 && side <= 4.8),
    ).toBe(true);
    expect([cars.length, cars.filter(({ tripo }) => tripo).length]).toEqual([12, 3]);
    expect(cars.every((car) => buildings.every((building) => distanceToBound(building, car) > 0.7))).toBe(
      true,
    );
    expect([monster.x, monster.z]).toEqual([0, 10.4]);
    expect(cars[targets(round).grab ?? -1]?.tripo).toBe(true);
  }
});

test("different blocks give different cities", () => {
  expect(new Set(BLOCKS.map((block) => JSON.stringify(createCity(tuning.city, block)))).size).toBe(
    BLOCKS.length,
  );
});

test.each([
  [null, "today"],
  [" \n\u202e", "today"],
  [" 42 ", "42"],
  ["街区\ud800", "街区"],
  ["x".repeat(5000), "x".repeat(40)],
])("an odd block is tidied: case %#", (asked, block) => {
  expect(normaliseBlock(asked, "today")).toBe(block);
});
