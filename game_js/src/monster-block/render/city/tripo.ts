import { palette } from "#data";
import { spread } from "../../../shared/easing";
import { shaded } from "../colours";
import { grounded } from "../geometry/mesh-builder";
import { ball, bevelled, block, drum, panel } from "../geometry/shapes";
import { CAMERA_YAW } from "../view";
import { type BuildingContext, type CityBuilders, OVERHANG } from "./building-context";
import { glazing } from "./windows";

const { ui, trim } = palette;

/** A plate with the logo on it, standing on its origin and facing +Z. The two paints are for a logo with no colour. */
function buildPlate(
  { tripo, logo }: CityBuilders,
  width: number,
  height: number,
  plate: string,
  ink: string,
): void {
  const thickness = 0.18;
  const front = thickness / 2 + 0.015;
  const needsPaper = logo.colour !== null && !logo.isLight;
  if (needsPaper) tripo.detail(panel(width - 0.14, height - 0.14), ui.paper, [0, 0.07, front]);
  for (const { shape, colour } of logo.faces(width * 0.8, height * (logo.isCompact ? 0.82 : 0.64)))
    tripo.detail(shape, colour ?? ink, [0, height / 2, needsPaper ? front + 0.015 : front]);
  tripo.solid(bevelled(width, height, thickness, 0.06), logo.colour ? ui.forest : plate);
}

export function buildSculpture({ city: { tripo, logo }, width, depth }: BuildingContext): void {
  const space = [Math.min(width, depth) * 1.12, 1.9] as const;
  const size = logo.sizeWithin(...space);
  const [stand, thickness] = [0.5, 0.42];
  tripo.within({ turn: [0, CAMERA_YAW - 0.25, 0] }, () => {
    const at = [0, stand + size.y / 2, thickness / 2] as const;
    for (const { shape, colour } of logo.faces(...space)) tripo.solid(shape, colour ?? ui.tripo, at);
    tripo.solid(logo.sides(...space, thickness), logo.colour ? shaded(logo.colour, 0.35) : ui.tripoDeep, at);
    tripo.solid(bevelled(size.x + 0.15, 0.16, 0.7, 0.05), ui.forest, [0, stand - 0.16, 0]);
    tripo.solid(drum(0.75, stand - 0.1, 12), grounded(trim.ledge, stand));
  });
}

export function buildBillboard({ city, width }: BuildingContext): void {
  const { tripo } = city;
  const [length, height] = city.logo.isCompact ? [Math.min(width - 0.35, 2.2), 1.7] : [width - 0.35, 1.2];
  tripo.within({ turn: [0, 0.3, 0] }, () => {
    for (const x of spread(3, length)) {
      tripo.solid(block(0.1, 1.2, 0.6, [0.1, 0.1]), ui.forest, [x, 0, -0.2]);
      tripo.detail(ball(0.09, 6), palette.scene.lampGlow, [x, height + 0.54, 0.1]);
    }
    tripo.within({ at: [0, 0.5, 0.05] }, () => buildPlate(city, length, height, ui.tripo, ui.forest));
  });
}

export function buildWorkshopFront(context: BuildingContext): void {
  const { city, storey, walls } = context;
  const { tripo } = city;
  const length = walls[0].length - 0.3;
  const build = () => {
    tripo.within({ at: [0, storey - 0.26, OVERHANG - 0.1] }, () =>
      buildPlate(city, length, 0.8, ui.forest, ui.tripo),
    );
    // Small models on show in the window.
    spread(3, length * 0.5).forEach((x, index) => {
      const paint = [palette.cars.coral, ui.tripo, palette.cars.sky][index] as string;
      tripo.detail(ball(0.15, 7), paint, [x - length * 0.16, 0.48, 0.14]);
    });
    tripo.detail(block(length * 0.58, 0.3, 0.26), trim.ledge, [-length * 0.16, 0.05, 0.14]);
    tripo.detail(panel(length * 0.56, 1), glazing(1), [-length * 0.16, 0.1, 0.1]);
    tripo.detail(panel(length * 0.2, 1.02), ui.forest, [length * 0.32, 0, 0.1]);
    tripo.detail(block(length, storey - 0.2, 0.16), ui.tripo);
  };
  context.onWall(walls[0], build, tripo);
}

/** The logo on a car's roof sign, to be read from either side. */
export function brandCar(city: CityBuilders, roof: number): void {
  for (const side of [-1, 1]) {
    const placement = { at: [side * 0.03, roof, -0.1], turn: [0, (side * Math.PI) / 2, 0] } as const;
    city.tripo.within(placement, () => buildPlate(city, 1.1, 0.42, ui.forest, ui.tripo));
  }
}
