/** Measurements of what is on show, for the tests and the benchmark. */
import { type Object3D, Vector3, type WebGLRenderer } from "three";
import type { Round } from "../sim/types";
import { posedVertices } from "./monster/body-points";
import type { World } from "./world";

export function probeWorld(world: World, round: Round, renderer: WebGLRenderer): Record<string, unknown> {
  const { monster, ghost, city, effects, overlay, rig } = world;
  const points = posedVertices(monster);
  const standing = round.buildings.filter(({ health }) => health > 0);
  const isInside = ({ x, z }: Vector3) =>
    standing.some(
      (building) =>
        Math.abs(x - building.x) < building.width / 2 && Math.abs(z - building.z) < building.depth / 2,
    );
  const parts: string[] = [];
  city.traverse(({ name }) => name && parts.push(name));
  const measured = {
    monster: monster.visible && {
      id: monster.model?.character.id,
      kind: monster.model?.kind,
      clip: monster.model?.animator?.current,
      position: monster.position,
      grip: monster.grip,
      top: points.reduce((top, { y }) => Math.max(top, y), 0),
      verticesInBuildings: points.filter(isInside).length,
      onScreen: rig.screen.boxAround(points),
    },
    ghost: ghost.visible && {
      id: ghost.model?.character.id,
      position: ghost.position,
      label: overlay.label.box && overlay.label.text,
    },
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
    popups: overlay.scores.live.map(({ text }) => text),
    markers: world.aim,
    pointers: overlay.pointers,
    covered: rig.screen.covered,
    parts,
  };
  // It draws the scene twice, so it is left for the caller to run.
  const shareSeen = () => shareUncovered(world, renderer);
  return { ...JSON.parse(JSON.stringify(measured)), shareSeen };
}

/** The share of the monster's pixels that look the same in the scene as they do with nothing else in it. */
function shareUncovered({ scene, lights, monster, rig }: World, renderer: WebGLRenderer): number {
  const pixelsOf = (shown: readonly Object3D[]) => {
    const hidden = scene.children.filter((part) => part.visible && !shown.includes(part));
    for (const part of hidden) part.visible = false;
    renderer.render(scene, rig.camera);
    for (const part of hidden) part.visible = true;
    const gl = renderer.getContext();
    const [width, height] = [gl.drawingBufferWidth, gl.drawingBufferHeight];
    const pixels = new Uint32Array(width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    return pixels;
  };
  const [alone, whole] = [pixelsOf([lights, monster]), pixelsOf(scene.children)];
  const isMonster = (pixel: number) => pixel !== alone[0];
  return (
    alone.filter((pixel, index) => isMonster(pixel) && pixel === whole[index]).length /
    alone.filter(isMonster).length
  );
}
