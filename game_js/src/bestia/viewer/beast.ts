import { type AnimationClip, Box3, type Object3D, Vector3 } from "three";
import { Animator, type ClipRoles } from "../../shared/character/animator";
import { clipNamed, createGltfLoader } from "../../shared/character/gltf";
import { applyShading } from "../../shared/character/shading";
import { meshesOf } from "../../shared/viewer/figure";

type Clip = "idle" | "run" | "claw";

/** Its longest side in the scene, about that of the characters that the lights were made for. */
export const BEAST_SIZE = 5;
const CLIPS: ClipRoles<Clip> = {
  rest: "idle",
  playback: {
    idle: { fadeSeconds: 0.3 },
    run: { fadeSeconds: 0.25 },
    claw: { fadeSeconds: 0.1, once: true },
  },
};
const OUTLINE_POINTS = 400;
const OUTLINE_POSES = 6;

/** A beast that goes through its moves by itself. */
export class Beast {
  /** Points of its skin in all its moves, for the camera to keep in view. */
  readonly outline: Vector3[] = [];
  private readonly animator: Animator<Clip>;
  private readonly routine: { clip: Clip; seconds: number }[];
  private step = 0;
  private elapsed = 0;

  /** Rejects if the file is damaged. */
  static async open(glb: ArrayBuffer): Promise<Beast> {
    const { scene, animations } = await createGltfLoader().parseAsync(glb, "");
    return new Beast(scene, animations);
  }

  private constructor(
    readonly root: Object3D,
    clips: readonly AnimationClip[],
  ) {
    applyShading(root);
    for (const mesh of meshesOf(root)) mesh.castShadow = false;
    this.animator = new Animator(root, clips, CLIPS);
    const sides = new Box3().setFromPoints(skinPoints(root)).getSize(new Vector3());
    root.scale.multiplyScalar(BEAST_SIZE / Math.max(sides.x, sides.y, sides.z));
    for (const clip of Object.keys(CLIPS.playback) as Clip[]) {
      this.animator.restart(clip);
      for (let pose = 0; pose < OUTLINE_POSES; pose++) {
        this.animator.advance(clipNamed(clips, clip).duration / OUTLINE_POSES, 1);
        this.outline.push(...skinPoints(root));
      }
    }
    this.animator.reset();
    this.routine = [
      { clip: "idle", seconds: 1.6 },
      { clip: "run", seconds: 2.6 },
      { clip: "idle", seconds: 2.4 },
      { clip: "claw", seconds: clipNamed(clips, "claw").duration },
      { clip: "idle", seconds: 2.4 },
    ];
  }

  advance(seconds: number): void {
    this.elapsed += seconds;
    if (this.elapsed > (this.routine[this.step]?.seconds ?? 0))
      this.begin((this.step + 1) % this.routine.length);
    this.animator.advance(seconds, 1);
  }

  strike(): void {
    this.begin(this.routine.findIndex(({ clip }) => clip === "claw"));
  }

  private begin(step: number): void {
    [this.step, this.elapsed] = [step, 0];
    const clip = this.routine[step]?.clip ?? CLIPS.rest;
    if (CLIPS.playback[clip].once) this.animator.restart(clip);
    else this.animator.play(clip);
  }
}

export function skinPoints(root: Object3D): Vector3[] {
  root.updateMatrixWorld(true);
  const meshes = meshesOf(root).map((mesh) => ({
    mesh,
    count: mesh.geometry.getAttribute("position").count,
  }));
  const stride = Math.ceil(meshes.reduce((sum, { count }) => sum + count, 0) / OUTLINE_POINTS);
  return meshes.flatMap(({ mesh, count }) =>
    Array.from({ length: Math.ceil(count / stride) }, (_, index) =>
      mesh.getVertexPosition(index * stride, new Vector3()).applyMatrix4(mesh.matrixWorld),
    ),
  );
}
