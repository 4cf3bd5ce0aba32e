/** Measurements of what is on show, for the tests and the benchmark. */
import { Box2, Mesh, type Object3D, Vector2, Vector3 } from "three";
import type { Round } from "../sim/types";
import type { World } from "./world";

export function probeWorld(world: World, round: Round, canvas: HTMLCanvasElement): Record<string, unknown> {
  const { monster, ghost, city, effects, rig } = world;
  const points = posedVertices(monster);
  const size = new Vector2(canvas.clientWidth, canvas.clientHeight);
  const onScreen = new Box2();
  for (const point of points) {
    const { x, y } = point.clone().project(rig.camera);
    onScreen.expandByPoint(new Vector2((1 + x) / 2, (1 - y) / 2).multiply(size));
  }
  const standing = round.buildings.filter(({ health }) => health > 0);
  const isInside = ({ x, z }: Vector3) =>
    standing.some(
      (building) =>
        Math.abs(x - building.x) < building.width / 2 && Math.abs(z - building.z) < building.depth / 2,
    );
  const parts: string[] = [];
  city.traverse(({ name }) => name && parts.push(name));
  return structuredClone({
    monster: monster.visible && {
      id: monster.model?.character.id,
      kind: monster.model?.kind,
      clip: monster.model?.animator?.current,
      position: monster.position,
      grip: monster.grip,
      top: points.reduce((top, { y }) => Math.max(top, y), 0),
      verticesInBuildings: points.filter(isInside).length,
      onScreen,
    },
    ghost: ghost.visible && { id: ghost.model?.character.id, position: ghost.position },
    camera: {
      position: rig.camera.position,
      direction: rig.camera.getWorldDirection(new Vector3()),
      fov: rig.camera.fov,
      shake: rig.shake.length(),
    },
    buildings: city.buildings.map(({ look, opacity }) => ({ look, opacity })),
    cars: city.cars.map(({ position }) => position),
    decorLean: city.decor?.lean,
    debris: effects.chunks.count + effects.puffs.count,
    flashes: effects.flashes.map(({ kind }) => kind),
    popups: effects.scores.live.map(({ text }) => text),
    markers: world.aim,
    parts,
  });
}

function posedVertices(root: Object3D): Vector3[] {
  const points: Vector3[] = [];
  root.updateMatrixWorld(true);
  root.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    const { count } = part.geometry.getAttribute("position");
    for (let index = 0; index < count; index++) {
      points.push(part.getVertexPosition(index, new Vector3()).applyMatrix4(part.matrixWorld));
    }
  });
  return points;
}
