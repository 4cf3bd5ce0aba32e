import { faces, type Pair, type Shape, type Triple } from "./shapes";

/** Each letter's strokes as runs of x, y digits, on a grid 4 wide and 6 high. */
const STROKES = {
  D: ["00 06 26 44 42 20 00"],
  E: ["40 00 06 46", "03 33"],
  H: ["00 06", "40 46", "03 43"],
  L: ["06 00 40"],
  N: ["00 06 40 46"],
  O: ["10 01 05 16 36 45 41 30 10"],
  S: ["01 10 30 41 42 33 13 04 05 16 36 45"],
  T: ["06 46", "26 20"],
} as const;

const ADVANCE = 6.4;
const WEIGHT = 1.35;

export type Word = "HOTEL" | "NOODS";

/** A line of even thickness through the points, upright and facing +Z. */
export function stroke(points: readonly Pair[], thickness: number): Triple[][] {
  return points.slice(1).map(([x1, y1], index) => {
    const [x0, y0] = points[index] as Pair;
    const scale = thickness / 2 / Math.hypot(x1 - x0, y1 - y0);
    const [x, y] = [(x1 - x0) * scale, (y1 - y0) * scale];
    // Running a little past each end closes the joints.
    const [overX, overY] = [x * 0.6, y * 0.6];
    return [
      [x0 - overX + y, y0 - overY - x, 0],
      [x1 + overX + y, y1 + overY - x, 0],
      [x1 + overX - y, y1 + overY + x, 0],
      [x0 - overX - y, y0 - overY + x, 0],
    ];
  });
}

/** A sign's word, centred on its origin, in letters of this height. */
export function lettering(word: Word, height: number, flow: "across" | "down"): Shape {
  const unit = height / 6;
  const letters = [...word] as (keyof typeof STROKES)[];
  const quads = letters.flatMap((letter, index) => {
    const offset = index - (letters.length - 1) / 2;
    const [left, bottom] = flow === "across" ? [offset * ADVANCE - 2, -3] : [-2, -offset * (ADVANCE + 2) - 3];
    const place = (digits: string): Pair => [
      (left + Number(digits[0])) * unit,
      (bottom + Number(digits[1])) * unit,
    ];
    return STROKES[letter].flatMap((run) => stroke(run.split(" ").map(place), WEIGHT * unit));
  });
  return faces(...quads);
}
