/** The card's picture: the round's best blow, played again for a camera in the street. */
import { Box2, PerspectiveCamera, Vector2, Vector3 } from "three";
import { palette, tuning } from "#data";
import { type Building, type Ghost, momentOf, type Round, type RoundEvent, TICKS_PER_SECOND } from "../sim";
import { NO_AIM } from "./effects/markers";
import { Screen } from "./screen";
import { WAITING, type World } from "./world";

/** Nearly along an avenue, where no building stands between the camera and the monster. */
const YAW = 0.26;
const ELEVATION = 0.33;
const FIELD_OF_VIEW = 40;
/** Toward the building that falls, but with its face to the camera. */
const MONSTER_YAW = YAW - 0.6;
/** Shares of the picture's height: the card covers what is above and below them. */
const OPEN = { top: 0.11, bottom: 0.57 };
/** The storeys are in the air, and the claw has just landed. */
const SECONDS = { collapse: 0.25, swing: 0.13 };
/** A still picture needs more violence than the game, to read as a collapse. */
const FLING = 2.5;

export interface BestMoment {
  /** As it stood after the blow. */
  round: Round;
  events: readonly RoundEvent[];
  points: number;
}

/** The tick that scored most, the first among equals. A round with no score gives its last tick. */
export function findBestMoment(replay: Ghost): BestMoment {
  const { round } = replay;
  let best: BestMoment = { round, events: [], points: 0 };
  while (!round.ending) {
    const events = replay.step();
    const points = momentOf(round, events)?.points ?? 0;
    if (points <= best.points) continue;
    const [buildings, cars] = [
      round.buildings.map((one) => ({ ...one })),
      round.cars.map((one) => ({ ...one })),
    ];
    best = { round: { ...round, buildings, cars, monster: { ...round.monster } }, events, points };
  }
  return best;
}

/** Leaves the world in that moment, and returns the camera to draw it with. */
export function stageMoment(world: World, moment: BestMoment, size: Vector2): PerspectiveCamera {
  const { monster, city, effects, overlay } = world;
  const { round, points } = moment;
  const subjects = subjectsOf(moment);
  strikeAgain(world, moment, subjects);
  const inFront = subjects.filter(({ z }) => z === subjects[0]?.z);
  const screen = frame([...monster.points, ...inFront.flatMap(cornersOf)], size);

  const seconds = SECONDS.collapse;
  const tick = round.tick + seconds * TICKS_PER_SECOND;
  city.update({ round, tick, seconds, monster, eye: screen.camera.position, shatter: effects.shatter });
  city.clearForeground(monster.position.z);
  effects.advance(seconds, { ...round, monster: { ...round.monster, speed: 0 } }, NO_AIM);
  for (const { x, z, width, depth } of inFront.slice(0, 1)) {
    effects.spark(new Vector3(x + width / 2, monster.height / 2, z + depth / 2), 2);
    effects.advance(0, round, NO_AIM);
    overlay.scores.add(`+${points}`, monster.middle.clone().setY(monster.height + 2), 5, palette.ui.tripo);
  }
  overlay.advance({ screen, round: null, aim: NO_AIM, seconds: 0, reducedMotion: true });
  return screen.camera;
}

/** The buildings that fell, or else those that were hit, from the front left. */
function subjectsOf({ round, events }: BestMoment): Building[] {
  const struck = round.buildings.filter(({ id }) =>
    events.some((event) => event.kind === "hit" && event.building === id),
  );
  const fallen = struck.filter(({ health }) => health === 0);
  return (fallen.length > 0 ? fallen : struck).sort((a, b) => b.z - a.z || a.x - b.x);
}

/** In the round the monster may have had its back to the camera, so it strikes from where it is seen best. */
function strikeAgain(world: World, { round, events }: BestMoment, subjects: readonly Building[]): void {
  const { monster, city, effects } = world;
  const [nearest] = subjects;
  const pose = nearest ? poseBeside(nearest) : WAITING;
  const buildings = round.buildings.map((one) => (subjects.includes(one) ? { ...one, health: 1 } : one));
  world.begin("round", { ...round, buildings, monster: { ...round.monster, ...pose } });
  for (const building of subjects) {
    city.buildings[building.id]?.strike({ x: pose.x, z: building.z }, 1, FLING);
    if (building.health === 0) effects.billow(building);
  }
  for (const event of events) {
    if (event.kind === "stomp") effects.react({ ...event, at: pose }, round);
    else if (event.kind === "burst") effects.react(event, round);
  }
  if (nearest) monster.react({ kind: "claw", building: nearest.id, at: nearest });
  monster.advance(SECONDS.swing, 1);
}

/** Of its front, with room for the roof to fly. */
function cornersOf({ x, z, width, height }: Building): Vector3[] {
  return [-1, 1].map((side) => new Vector3(x + (side * width) / 2, height + 2, z));
}

/** On the crossing at the building's nearest corner. */
function poseBeside({ x, z }: Building): typeof WAITING {
  const heading = { x: Math.sin(MONSTER_YAW), z: Math.cos(MONSTER_YAW) };
  return { x: x + tuning.city.spacing * 0.45, z: z + tuning.city.spacing * 0.6, heading, speed: 0 };
}

/** A camera that has all the points in the part of the picture that the card leaves open. */
function frame(points: readonly Vector3[], size: Vector2): Screen {
  const camera = new PerspectiveCamera(FIELD_OF_VIEW, size.x / size.y, 2, 260);
  const screen = new Screen(camera);
  screen.size.copy(size);
  const open = new Box2(
    new Vector2(0.1, OPEN.top + 0.03).multiply(size),
    new Vector2(0.92, OPEN.bottom).multiply(size),
  );
  screen.covered = [
    new Box2(new Vector2(), new Vector2(size.x, OPEN.top * size.y)),
    new Box2(new Vector2(0, OPEN.bottom * size.y), size),
  ];
  const middle = points.reduce((sum, point) => sum.addScaledVector(point, 1 / points.length), new Vector3());
  let distance = 25;
  camera.position.setFromSphericalCoords(distance, Math.PI / 2 - ELEVATION, YAW).add(middle);
  camera.lookAt(middle);
  // Perspective shifts what is seen as the camera moves, so the fit is repeated until it settles.
  for (let pass = 0; pass < 4; pass++) {
    camera.updateMatrixWorld();
    const seen = screen.boxAround(points);
    const excess = Math.max(...seen.getSize(new Vector2()).divide(open.getSize(new Vector2())));
    const off = seen.getCenter(new Vector2()).sub(open.getCenter(new Vector2()));
    const further = pass < 3 ? distance * (excess - 1) : 0;
    camera
      .translateX((off.x * distance) / screen.focalLength)
      .translateY((-off.y * distance) / screen.focalLength);
    camera.translateZ(further);
    distance += further;
  }
  camera.updateMatrixWorld();
  return screen;
}
