// The bot plays whole rounds in the real scene, with the stand-in for a model and nothing drawn.
import { Box3, Ray, Vector2, Vector3 } from "three";
import { describe, expect, test, vi } from "vitest";
import { roster, tuning } from "#data";
import { createGhost, createRound, NO_INPUT, quantiseStick, step } from "../sim";
import { createBot } from "../sim/bot/bot";
import { findBestMoment, stageMoment } from "./best-moment";
import { ROAD } from "./city/layout";
import { createMonsterLoader } from "./monster/loader";
import { boxOf, Screen } from "./screen";
import { World } from "./world";

const context = new Proxy({}, { get: () => () => ({ width: 100 }) });
vi.stubGlobal("document", {
  createElement: () => ({ getContext: () => context }),
  fonts: { load: async () => [] },
});

vi.setConfig({ testTimeout: 120_000 });

// Building a city takes longer than playing in it.
const world = new World();
const BLOCK = "2026-12-25";
const TICKS_A_FRAME = 8;
const [monster] = roster;
const standIn = (character = monster) => createMonsterLoader().placeholderFor(character);

/** Two rows of figures, a line of advice, a stick and the buttons. */
function hudOf(width, height) {
  return [
    [10, 10, 190, 100],
    [width / 2 - 36, 10, 72, 46],
    [width - 125, 10, 115, 90],
    [10, height - 125, 115, 115],
    [width - 150, height - 175, 140, 165],
    [width / 2 - 70, height - 46, 140, 36],
  ].map(([x, y, width, height]) => boxOf({ x, y, width, height }));
}

function open([width, height] = [844, 390], { reducedMotion = false, character = monster } = {}) {
  const round = createRound(tuning, BLOCK, character.footprint);
  world.reducedMotion = reducedMotion;
  world.ghost.visible = false;
  world.monster.setModel(standIn(character));
  world.rig.resize(width, height);
  world.covered = hudOf(width, height);
  world.begin("round", round);
  world.advance(round, 2, 1);
  const inputs = [];
  const frame = (input, ghost = null) => {
    for (let tick = 0; tick < TICKS_A_FRAME && !round.ending; tick++) {
      inputs.push({ ...NO_INPUT, ...input(tick) });
      world.react(round, step(round, inputs[inputs.length - 1]));
      ghost?.step();
      world.track(round, ghost?.round ?? null);
    }
    world.advance(round, TICKS_A_FRAME / 100, 1);
  };
  const wait = (frames, input = {}) => Array.from({ length: frames }, () => frame(() => input));
  const press = (action) => frame((tick) => ({ [action]: tick === 0 }));
  return { round, inputs, frame, wait, press };
}

function playedByBot(onFrame = () => {}, ...options) {
  const game = open(...options);
  const bot = createBot(game.round, "everything");
  while (!game.round.ending) {
    game.frame(bot);
    onFrame(game);
  }
  return game;
}

describe.each([
  [568, 320],
  [390, 844],
  [1440, 900],
])("at %d × %d", (...size) => {
  test("the monster and every mark are on the screen and uncovered, and the pop-ups add up", () => {
    const popups = new Set();
    const seen = { gauges: 0, pointers: 0 };
    const { round } = playedByBot(({ round }) => {
      const { overlay, rig } = world;
      const gauges = Object.values(overlay.gauges).flatMap(({ shown }) => shown ?? []);
      const marks = [...gauges, ...overlay.pointers].map(({ box }) => box);
      const fixed = [rig.screen.boxAround(world.monster.points), ...marks];
      for (const popup of overlay.scores.live) popups.add(popup);
      seen.gauges += gauges.length;
      seen.pointers += overlay.pointers.length;
      const fresh = overlay.scores.live.filter(({ age }) => age < 0.25).map(({ box }) => box);
      const boxes = [...fixed, ...fresh];
      const faults = boxes.filter(
        (box) =>
          !rig.screen.bounds.containsBox(box) ||
          [...boxes, ...rig.screen.covered].some((other) => other !== box && other.intersectsBox(box)),
      );
      expect(faults, `tick ${round.tick}`).toEqual([]);
    }, size);
    const scores = [...popups].filter(({ text }) => text.startsWith("+"));
    expect(round.ending).toBe("cleared");
    expect(scores.reduce((sum, { text }) => sum + Number(text), 0)).toBe(round.score);
    expect(Math.min(seen.gauges, seen.pointers)).toBeGreaterThan(20);
  });

  test("wherever the monster stands, the last building is in view or has a pointer that leads to it", () => {
    const { round } = open(size);
    const { screen } = world.rig;
    let pointed = 0;
    for (const last of [0, 3, 12, 15].map((id) => round.buildings[id])) {
      for (const building of round.buildings) building.health = Number(building === last);
      for (const [x, z] of [-24, 0, 24].flatMap((x) => [-24, 0, 24].map((z) => [x, z]))) {
        world.monster.enter(Object.assign(round.monster, { x, z }));
        world.advance(round, 3, 1);
        const target = screen.pixelOf(new Vector3(last.x, last.height / 2, last.z));
        const [pointer] = world.overlay.pointers;
        const body = screen.boxAround(world.monster.points);
        expect(screen.covered.filter((area) => area.intersectsBox(body))).toEqual([]);
        if (!pointer) expect(screen.bounds.distanceToPoint(target)).toBeLessThan(2 * screen.em);
        if (!pointer) continue;
        pointed++;
        const way = target.sub(screen.pixelOf(world.monster.middle)).normalize();
        expect(pointer.direction.dot(way)).toBeGreaterThan(0.98);
      }
    }
    expect(pointed).toBeGreaterThan(5);
  });
});

test("the monster takes more of a short screen's height than of a desk's", () => {
  const [short, desk] = [320, 900].map((height) => {
    open([height * 1.8, height]);
    return world.rig.screen.boxAround(world.monster.points).getSize(new Vector2()).y / height;
  });
  expect(short / desk).toBeGreaterThan(1.12);
});

test.each([5.6, 1.2])(
  "no wall hides the middle of a monster %d high, and few buildings give way",
  (height) => {
    let cut = 0;
    const look = ({ round }) => {
      const { middle } = world.monster;
      const sightline = new Ray(middle, world.rig.camera.position.clone().sub(middle).normalize());
      const standing = round.buildings.filter(({ health }) => health > 0);
      for (const { id, x, z, width, depth, height } of standing) {
        const size = new Vector3(width - 0.6, height, depth - 0.6);
        const walls = new Box3().setFromCenterAndSize(new Vector3(x, height / 2, z), size);
        if (sightline.intersectsBox(walls)) expect(world.city.buildings[id].isCutAway).toBe(true);
      }
      const count = standing.filter(({ id }) => world.city.buildings[id].opacity === 0).length;
      expect(count).toBeLessThanOrEqual(3);
      cut += count;
    };
    playedByBot(look, undefined, { character: { ...monster, height } });
    expect(cut).toBeGreaterThan(20);
  },
);

test("a target's health is clear of the sign on its roof", () => {
  const { round } = open([1440, 900]);
  const signed = world.city.buildings.filter(({ design }) =>
    ["billboard", "sculpture"].includes(design.roof),
  );
  expect(signed).toHaveLength(3);
  for (const { design } of signed) {
    const { x, z, depth, height, id } = design.building;
    world.monster.enter(
      Object.assign(round.monster, { x, z: z + depth / 2 + 2.5, heading: { x: 0, z: -1 } }),
    );
    world.advance(round, 3, 1);
    const { building, box } = world.overlay.gauges.claw.shown;
    const sign = world.rig.screen.boxAround([0.6, 1.8].map((up) => new Vector3(x, height + up, z)));
    expect([building.id, box.intersectsBox(sign)]).toEqual([id, false]);
  }
});

test("a held car is never behind the body, whichever way the monster faces", () => {
  const { round, press } = open();
  press("grab");
  const car = world.city.cars[round.monster.heldCar];
  for (let angle = 0; angle < 6.28; angle += 0.4) {
    round.monster.heading = { x: Math.sin(angle), z: Math.cos(angle) };
    world.monster.enter(round.monster);
    for (let frame = 0; frame < 10; frame++) world.advance({ ...round, tick: 100 }, 0.05, 1);
    const sight = new Ray(car.position, world.rig.camera.position.clone().sub(car.position).normalize());
    const inFront = world.monster.points.filter(
      (point) => point.clone().sub(car.position).dot(sight.direction) > 1.3,
    );
    expect(inFront.filter((point) => sight.distanceToPoint(point) < 0.8)).toEqual([]);
  }
});

test("the throw's line runs from the held car to where it bursts", () => {
  const { round, wait, press } = open();
  expect(world.overlay.arc).toEqual([]);
  press("grab");
  wait(5, { stick: quantiseStick(0, -1) });
  wait(40);
  const { arc } = world.overlay;
  const car = round.cars[round.monster.heldCar];
  const drawn = () => world.rig.screen.pixelOf(world.city.cars[car.id].position);
  expect(arc.length).toBeGreaterThan(2);
  expect(arc[0].distanceTo(drawn())).toBeLessThan(45);
  for (step(round, { ...NO_INPUT, grab: true }); car.state === "flying"; step(round, NO_INPUT)) {
    world.advance(round, 0, 1);
  }
  expect(arc[arc.length - 1].distanceTo(drawn())).toBeLessThan(8);
  expect(world.overlay.arc).toEqual([]);
});

test.each([false, true])("it hops and squashes unless motion is reduced (%s)", (reducedMotion) => {
  const moved = { hop: false, squash: false, shake: false, debris: false };
  const watch = () => {
    const { monster, rig, effects } = world;
    moved.hop ||= monster.position.y !== ROAD;
    moved.squash ||= monster.scale.y !== 1;
    moved.shake ||= rig.shake.length() > 0;
    moved.debris ||= effects.chunks.count + effects.puffs.count > 0;
  };
  playedByBot(watch, undefined, { reducedMotion });
  expect(Object.values(moved)).toEqual(Array(4).fill(!reducedMotion));
});

test("the ghost has its label, but not while it could be taken for the player's", () => {
  const { frame } = open();
  const inputs = Array(100).fill({ ...NO_INPUT, stick: quantiseStick(0, -1) });
  const ghost = createGhost(tuning, BLOCK, monster.footprint, inputs);
  world.ghost.setModel(standIn());
  world.ghost.visible = true;
  world.overlay.label.setText("Bot");
  frame(() => NO_INPUT, ghost);
  expect(world.overlay.label.box).toBeNull();
  for (let count = 0; count < 20; count++) frame(() => NO_INPUT, ghost);
  const { screen } = world.rig;
  const { box } = world.overlay.label;
  const [own, player] = [world.ghost, world.monster].map(({ points }) => screen.boxAround(points));
  expect(box.intersectsBox(own.expandByScalar(screen.em))).toBe(true);
  expect(box.intersectsBox(player)).toBe(false);
});

test("the card stages the blow that scored most, and leaves the world as it was", () => {
  const { round, inputs } = playedByBot();
  const replay = () => createGhost(tuning, BLOCK, monster.footprint, inputs);
  const again = replay();
  const gains = inputs.map(() => again.step().reduce((sum, { points = 0 }) => sum + points, 0));
  const moment = findBestMoment(replay());
  expect([moment.points, moment.round.tick]).toEqual([Math.max(...gains), gains.indexOf(moment.points) + 1]);

  world.advance(round, 3, 1);
  const state = () => [world.phase, world.monster.model, ...world.monster.position, ...looks()];
  const looks = () => world.city.buildings.map(({ look }) => look);
  const before = state();
  const size = new Vector2(1080, 1350);
  world.borrow(standIn(roster[1]), round, () => {
    const screen = new Screen(stageMoment(world, moment, size));
    screen.size.copy(size);
    const open = boxOf({ x: 0, y: 140, width: 1080, height: 660 });
    expect(open.containsBox(screen.boxAround(world.monster.points))).toBe(true);
    expect(looks()).toContain("falling");
    expect(world.overlay.scores.live.map(({ text }) => text)).toEqual([`+${moment.points}`]);
  });
  expect(state()).toEqual(before);
});

test("a round in which nothing was hit still has a picture", () => {
  open();
  const moment = findBestMoment(createGhost(tuning, BLOCK, monster.footprint, []));
  const camera = stageMoment(world, moment, new Vector2(1080, 1350));
  const { x, y } = world.monster.middle.clone().project(camera);
  expect(Math.hypot(x, y - 0.3)).toBeLessThan(0.2);
  expect(world.overlay.scores.live).toEqual([]);
});
