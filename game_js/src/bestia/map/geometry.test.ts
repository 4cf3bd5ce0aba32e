import { describe, expect, it } from "vitest";
import { Chart } from "./chart";
import {
  between,
  cellAt,
  cellOf,
  cellsIn,
  centre,
  corner,
  distance,
  MIDDLE,
  neighbours,
  pairOf,
} from "./hex";
import { stepFrom } from "./keyboard";
import { towards } from "./marks";
import { borders } from "./outline";
import { describeCell } from "./speech";
import { isWalking, positionOn, shareWalked } from "./trip";

const SOME = [
  [0, 0],
  [-60, 0],
  [60, -60],
  [-7, 33],
  [100, -1],
];

describe("a Cell", () => {
  it.each(SOME)("at %i, %i is found again from anywhere inside it", (q, r) => {
    const cell = cellOf([q, r]);
    expect(pairOf(cell)).toEqual([q, r]);
    for (let direction = 0; direction < 6; direction++) {
      expect(cellAt(between(centre(cell), corner(cell, direction), 0.97))).toBe(cell);
      expect(distance(cellAt(between(centre(cell), corner(cell, direction), 1.03)), cell)).toBe(1);
    }
  });

  it("is among those of any area that shows a part of it", () => {
    const area = { left: -3.3, top: 1.9, right: 2.1, bottom: 4.4 };
    const listed = new Set(cellsIn(area, 0));
    for (let x = area.left; x <= area.right; x += 0.1) {
      for (let y = area.top; y <= area.bottom; y += 0.1) expect(listed).toContain(cellAt({ x, y }));
    }
  });

  it.each(SOME)("at %i, %i is left by an arrow and regained by the opposite one", (q, r) => {
    const cell = cellOf([q, r]);
    expect(stepFrom(stepFrom(cell, "ArrowUp"), "ArrowDown")).toBe(cell);
    expect(stepFrom(stepFrom(cell, "ArrowLeft"), "ArrowRight")).toBe(cell);
    const above = centre(stepFrom(stepFrom(cell, "ArrowUp"), "ArrowUp"));
    expect(above.x).toBe(centre(cell).x);
    expect(above.y).toBeLessThan(centre(cell).y);
  });
});

it("walks round a region, and round its hole", () => {
  const lengths = (cells) => borders(new Set(cells)).map((loop) => loop.length);
  expect(lengths([MIDDLE])).toEqual([6]);
  expect(lengths([MIDDLE, ...neighbours(MIDDLE)])).toEqual([18]);
  expect(lengths(neighbours(MIDDLE)).sort()).toEqual([18, 6]);
});

it("points from the edge of the view to what is beyond it", () => {
  const view = { left: 0, top: 0, right: 200, bottom: 100 };
  const inside = { x: 20, y: 90 };
  expect(towards(view, inside)).toBe(inside);
  expect(towards(view, { x: 500, y: 90 })).toEqual({ x: 200, y: 60 });
  expect(towards(view, { x: 100, y: -900 })).toEqual({ x: 100, y: 0 });
});

describe("an outing", () => {
  const trip = { start: [0, 0], target: [4, 0], leaves: 100, arrives: 200, turns: 500, returns: 600 };

  it("walks out, stays and walks back", () => {
    const instants = [50, 125, 200, 400, 575, 700];
    expect(instants.map((now) => positionOn(trip, now).x)).toEqual([0, 1, 4, 4, 1, 0]);
    expect([125, 400, 575, 700].map((now) => isWalking(trip, now))).toEqual([true, false, true, false]);
  });

  it("turns where it is when recalled", () => {
    const recalled = { ...trip, turns: 150, returns: 200 };
    expect([125, 150, 175, 200].map((now) => shareWalked(recalled, now))).toEqual([0.25, 0.5, 0.25, 0]);
  });

  it("can have no way to walk", () => {
    const atHome = { ...trip, target: [0, 0], arrives: 100, returns: 500 };
    for (const now of [100, 300, 501]) expect(positionOn(atHome, now)).toEqual({ x: 0, y: 0 });
  });
});

describe("a chart", () => {
  const chart = new Chart({
    radius: 10,
    heart: 2,
    range: 2,
    biomes: ["forest", "prairie"],
    runs: [[6, 0, "abb"]],
    territories: [
      { name: "Ada", home: [8, 0], cells: [[8, 0, "x"]] },
      { name: "$& Bo", home: null, cells: [[6, 0, "x"]] },
    ],
    bases: [[8, 0]],
    scenery: {},
  });

  it("knows what is seen, what is under fog and what is in range", () => {
    expect([6, 7, 9].map((q) => chart.biomes.get(cellOf([q, 0])))).toEqual(["forest", "prairie", undefined]);
    expect([8, 9, 11].map((q) => chart.underFog(cellOf([q, 0])))).toEqual([false, true, false]);
    expect(chart.inRange.size).toBe(19);
  });

  it("is told in words", () => {
    const words = {
      "biome.forest": "Forest",
      fog: "Fog",
      other_land: "Land of {name}",
      "away.other": "{n} away",
      out_of_range: "Too far",
    };
    const told = (q, labels) => describeCell(chart, cellOf([q, 0]), labels, words);
    expect(told(6, ["Tracks"])).toBe("Forest. Land of $& Bo. Tracks. 2 away");
    expect(told(5, [])).toBe("Fog. 3 away. Too far");
  });
});
