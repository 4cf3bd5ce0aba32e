import { palette } from "#data";
import { spread } from "../../../shared/easing";
import { colour, paled, shaded } from "../colours";
import { lettering } from "../geometry/lettering";
import { grounded, type Paint } from "../geometry/mesh-builder";
import {
  ball,
  bevelled,
  block,
  border,
  cutout,
  faces,
  panel,
  patch,
  type Triple,
  topless,
} from "../geometry/shapes";
import { type BuildingContext, OVERHANG, type Wall } from "./building-context";
import { buildWorkshopFront } from "./tripo";
import { arch, glazing, ROW_LENGTH, SILL } from "./windows";

const { trim } = palette;
const BEVEL = 0.07;
const WALL = 0.28;
/** Each floor is this much paler than the one below. */
const PALING = 0.018;

/** One storey as a toy block of its own, standing on its origin. Returns its part. */
export function buildStorey(context: BuildingContext, floor: number): number {
  const { builder, design, width, depth, storey } = context;
  const part = context.city.begin();
  for (const wall of context.walls) {
    if (floor === 0) context.onWall(wall, () => buildFront(context, wall));
    else buildWindows(context, wall, part);
  }
  if (floor > 0) buildTrim(context, floor);
  if (design.sign === "HOTEL" && floor === design.building.floors - 2) hangHotelSign(context);
  if (design.sign === "NOODS" && floor === 1) context.onWall(context.walls[0], () => hangNoodleSign(context));
  if (floor === 0 && design.front === "workshop") buildWorkshopFront(context);
  const paint = floor === 0 ? grounded(design.paint, storey, 0.32) : paled(design.paint, floor * PALING);
  builder.solid(topless(bevelled(width, storey, depth, BEVEL)), paint);
  if (floor === 0) buildLedge(context, { out: 0.07, foot: 0, height: 0.2 }, shaded(design.paint, 0.45));
  else if (design.trim === "bands" || floor === 1)
    buildLedge(context, { out: 0.1, foot: -0.03, height: 0.13 }, paled(design.paint, 0.8));
  return part;
}

/** A storey's top, which is seen only when the storeys come apart. Returns its part. */
export function buildLid(
  { builder, city, design, width, depth, storey }: BuildingContext,
  floor: number,
): number {
  const part = city.begin();
  const [across, along] = [width - 2 * BEVEL, depth - 2 * BEVEL];
  builder.detail(border(across, along, WALL), paled(design.paint, floor * PALING), [0, storey, 0]);
  builder.detail(patch(across - 2 * WALL, along - 2 * WALL), shaded(design.paint, 0.6), [0, storey, 0]);
  return part;
}

function buildLedge(
  { builder, width, depth }: BuildingContext,
  { out, foot, height }: { out: number; foot: number; height: number },
  paint: Paint,
): void {
  const [across, along, bevel] = [width + 2 * out, depth + 2 * out, 0.045];
  builder.solid(topless(bevelled(across, height, along, bevel)), paint, [0, foot, 0]);
  builder.solid(border(across - 2 * bevel, along - 2 * bevel, out + BEVEL), paint, [0, foot + height, 0]);
}

function buildWindows(
  { city, design }: BuildingContext,
  { angle, distance, length }: Wall,
  part: number,
): void {
  city.windows[design.windows].push({
    part,
    at: [Math.sin(angle) * distance, 0, Math.cos(angle) * distance],
    turn: [0, angle, 0],
    scale: [length / ROW_LENGTH, 1, 1],
  });
}

function buildTrim(context: BuildingContext, floor: number): void {
  const { builder, design, width, depth, storey } = context;
  if (design.trim === "quoins") {
    for (const [x, z] of [
      [1, 1],
      [-1, 1],
      [1, -1],
    ] as const) {
      spread(3, storey).forEach((y, course) => {
        const size = (course + floor) % 2 ? 0.3 : 0.2;
        const at: Triple = [
          x * (width / 2 - size / 2 + 0.03),
          y + storey / 2 - 0.16,
          z * (depth / 2 - size / 2 + 0.03),
        ];
        builder.detail(block(size, 0.32, size), paled(design.paint, 0.65), at);
      });
    }
  }
  if (design.trim === "balconies") {
    const wall = context.walls[floor % 2] as Wall;
    context.onWall(wall, () => buildBalcony(context, wall.length * 0.62));
  }
}

function buildBalcony({ builder, random }: BuildingContext, length: number): void {
  const out = OVERHANG - 0.02;
  builder.solid(block(length, 0.09, OVERHANG), trim.ledge, [0, 0.1, OVERHANG / 2]);
  builder.detail(block(length, 0.05, 0.05), trim.ledge, [0, 0.5, out]);
  for (const x of spread(11, length * 1.08)) builder.detail(panel(0.05, 0.32), trim.ledge, [x, 0.18, out]);
  const leaves = random.pick([palette.trees.leaf, palette.trees.blossom, palette.trees.lime]);
  builder.detail(ball(0.17, 6), leaves, [random.pick([-0.42, 0.42]) * length, 0.58, 0.13]);
}

function buildFront(context: BuildingContext, wall: Wall): void {
  const { design, builder } = context;
  if (design.front === "workshop" && wall.main) return;
  if (design.front === "house") {
    const spots = spread(3, wall.length - 0.5);
    for (const x of spots) {
      builder.within({ at: [x, 0, 0] }, () =>
        x === spots[1] && wall.main ? buildPorch(context) : buildFlowerWindow(context),
      );
    }
    return;
  }
  const span = wall.length - 0.6;
  const door = wall.main ? 0.85 : 0;
  const glass = span - door;
  builder.within({ at: [-door / 2, 0.3, 0] }, () => {
    for (const x of spread(2, (glass * 2) / 3)) builder.detail(panel(0.05, 0.75), trim.ledge, [x, 0, 0.05]);
    builder.detail(panel(glass - 0.14, 0.75), glazing(0.6), [0, 0, 0.035]);
    builder.detail(panel(glass, 0.88), trim.ledge, [0, -0.07, 0.02]);
  });
  if (wall.main) builder.within({ at: [glass / 2 + 0.08, 0, 0] }, () => buildDoor(context));
  buildAwning(context, span + 0.2);
}

function buildDoor({ builder }: BuildingContext): void {
  builder.detail(cutout(arch(0.28, 0.34)), trim.window, [0, 0.56, 0.11]);
  builder.detail(cutout(arch(0.52, 1)), trim.door, [0, 0, 0.095]);
  builder.detail(cutout(arch(0.68, 1.08)), trim.ledge, [0, 0, 0.08]);
}

function buildPorch(context: BuildingContext): void {
  buildDoor(context);
  context.builder.detail(block(0.9, 0.1, OVERHANG), trim.ledge, [0, 0, OVERHANG / 2]);
  context.builder.solid(block(1, 0.2, 2 * OVERHANG, [0.6, 0.02]), trim.roofSlate, [0, 1.12, 0]);
}

function buildFlowerWindow({ builder, random }: BuildingContext): void {
  const flowers = random.pick([palette.trees.leaf, palette.trees.lime, palette.trees.blossom]);
  builder.detail(block(0.62, 0.1, 0.15, [0.5, 0.06]), flowers, [0, SILL + 0.14, 0.11]);
  builder.detail(block(0.66, 0.14, 0.2), trim.timber, [0, SILL, 0.1]);
  builder.detail(panel(0.5, 0.56), glazing(0.56), [0, SILL + 0.14, 0.035]);
  builder.detail(panel(0.63, 0.63), trim.ledge, [0, SILL + 0.14, 0.02]);
}

function buildAwning({ builder, design, storey }: BuildingContext, length: number): void {
  const cloth = design.sign === "NOODS" ? trim.awningWarm : awningFor(design);
  const stripes = 2 * Math.round(length / 0.72) + 1;
  const half = length / stripes / 2;
  const [top, hem] = [storey - 0.06, storey - 0.34];
  const slope = faces([
    [-half, hem, OVERHANG],
    [half, hem, OVERHANG],
    [half, top, 0],
    [-half, top, 0],
  ]);
  const scallop = cutout([
    [half, 0],
    [-half, 0],
    [-half, -0.09],
    [-half / 2, -0.16],
    [half / 2, -0.16],
    [half, -0.09],
  ]);
  spread(stripes, length).forEach((x, index) => {
    const paint = index % 2 ? trim.ledge : cloth;
    builder.solid(slope, paint, [x, 0, 0]);
    builder.solid(scallop, paint, [x, hem, OVERHANG]);
  });
}

/** Warm cloth on a cool wall, and cool on a warm one. */
function awningFor({ paint }: BuildingContext["design"]): string {
  const { r, b } = colour(paint);
  return r > 2 * b ? trim.awningCool : trim.awningWarm;
}

function hangHotelSign(context: BuildingContext): void {
  const { builder, width, depth } = context;
  // Across the nearest corner, where it faces the camera and hides no window.
  builder.within({ at: [width / 2 - 0.04, 0.75, depth / 2 - 0.04], turn: [0, Math.PI / 4, 0] }, () => {
    builder.detail(lettering("HOTEL", 0.39, "down"), trim.ledge, [0, 0, 0.135]);
    builder.detail(panel(0.56, 2.86), trim.awningWarm, [0, -1.43, 0.12]);
    builder.solid(bevelled(0.72, 3.02, 0.2, 0.05), trim.ledge, [0, -1.51, 0]);
  });
}

function hangNoodleSign({ builder }: BuildingContext): void {
  builder.detail(lettering("NOODS", 0.38, "across"), palette.scene.lampGlow, [0, 0.33, 0.29]);
  builder.detail(panel(2.4, 0.6), trim.window, [0, 0.03, 0.275]);
  builder.solid(bevelled(2.56, 0.76, 0.2, 0.05), trim.ledge, [0, -0.05, 0.16]);
  for (const side of [-1, 1]) {
    builder.detail(ball(0.15, 8), trim.awningWarm, { at: [side * 1.46, 0.24, 0.15], scale: [1, 1.3, 1] });
  }
}
