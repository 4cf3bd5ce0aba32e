/**
 * Where a point's shadow falls on the road, as shares of the baked map, and how high the point is. Whatever
 * is higher at the same place stands between that point and the sun.
 */
import { Box2, type Box3, Matrix4, type Texture, Vector2, Vector3, Vector4 } from "three";
import { palette } from "#data";
import { TO_SUN } from "../../../shared/render/lights";
import { EDGE, ROAD } from "../city/layout";
import { colour } from "../colours";

/** On the side away from the sun, for the trees at the platform's edge. */
const OVERSHOOT = 4;
const SIDE = 2 * EDGE + OVERSHOOT;
const SLANT = new Vector2(-TO_SUN.x, -TO_SUN.z).divideScalar(TO_SUN.y);

const origin = (slant: number) => 0.5 - ((Math.sign(slant) * OVERSHOOT) / 2 + slant * ROAD) / SIDE;
// biome-ignore format: a row to a line
const INTO_SUN = new Matrix4(
  1 / SIDE, SLANT.x / SIDE, 0, origin(SLANT.x),
  0, SLANT.y / SIDE, 1 / SIDE, origin(SLANT.y),
  0, 1, 0, -ROAD,
  0, 0, 0, 1,
);

/** What the city's shaders know of shadows. An area is its two corners. */
export function createShadowUniforms() {
  return {
    intoSun: { value: INTO_SUN },
    bakedWalls: { value: null as Texture | null },
    bakedGround: { value: null as Texture | null },
    contact: { value: colour(palette.light.contact).clone().convertLinearToSRGB() },
    /** The height that the map's largest value stands for. */
    bakedHeight: { value: 1 },
    /** How far off its surface a point is looked up, so that no surface shades itself. */
    standOff: { value: 0 },
    changedArea: { value: new Vector4() },
    /** How much of the earlier shadows still shows there. */
    lingering: { value: 0 },
  };
}

export type ShadowUniforms = ReturnType<typeof createShadowUniforms>;

/** The X and Z that its shadow lies within. */
export function shadowOnRoad({ min, max }: Box3): Box2 {
  const plan = new Box2(new Vector2(min.x, min.z), new Vector2(max.x, max.z));
  const castFrom = (y: number) => plan.clone().translate(SLANT.clone().multiplyScalar(y - ROAD));
  return castFrom(min.y).union(castFrom(max.y));
}

/** The same, on the map. */
export function shadowOnMap(box: Box3): Box2 {
  const { min, max } = shadowOnRoad(box);
  const corners = [min, max].map(({ x, y }) => new Vector3(x, ROAD, y).applyMatrix4(INTO_SUN));
  return new Box2().setFromPoints(corners.map(({ x, y }) => new Vector2(x, y)));
}
