import { PerspectiveCamera, Vector3, type WebGLRenderer } from "three";
import { type Round, TICKS_PER_SECOND } from "../sim/types";
import { CAMERA_YAW } from "./view";
import { SETTLING_SECONDS, WAITING, type World } from "./world";

const ELEVATION = 0.4;
const DISTANCE_IN_RADII = 6.6;
/** The card's lower third is covered, so the camera looks this far below the monster's middle, in radii. */
const LOOK_BELOW = 0.55;

/** The monster at the front of the platform, with what it left of the city behind it. */
export function takePortrait(
  renderer: WebGLRenderer,
  world: World,
  round: Round,
  width: number,
  height: number,
): HTMLCanvasElement {
  const { monster, city, effects } = world;
  monster.enter(WAITING);
  monster.advance(0, 1);
  const camera = new PerspectiveCamera(40, width / height, 2, 260);
  const offset = new Vector3().setFromSphericalCoords(
    DISTANCE_IN_RADII * monster.radius,
    Math.PI / 2 - ELEVATION,
    CAMERA_YAW,
  );
  camera.position.copy(monster.middle).add(offset);
  camera.lookAt(monster.middle.x, monster.middle.y - LOOK_BELOW * monster.radius, monster.middle.z);
  const tick = round.tick + SETTLING_SECONDS * TICKS_PER_SECOND;
  city.update({ round, tick, seconds: SETTLING_SECONDS, monster, eye: camera.position, shatter: null });

  effects.visible = false;
  renderer.setDrawingBufferSize(width, height, 1);
  renderer.render(world.scene, camera);
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  picture.getContext("2d")?.drawImage(renderer.domElement, 0, 0);
  effects.visible = true;
  return picture;
}
