import {
  type AnimationClip,
  AnimationMixer,
  type Group,
  Mesh,
  type Object3D,
  SkinnedMesh,
  Texture,
} from "three";
import { clipNamed, createGltfLoader } from "../character/gltf";
import { applyShading } from "../character/shading";

/** A model, shaded as the games do it, that can be held at any moment of any of its clips. */
export class Figure {
  private readonly mixer: AnimationMixer;

  /** Rejects if the file is damaged. */
  static async open(glb: ArrayBuffer): Promise<Figure> {
    const { scene, animations } = await createGltfLoader().parseAsync(glb, "");
    return new Figure(scene, animations);
  }

  private constructor(
    readonly root: Group,
    private readonly clips: readonly AnimationClip[],
  ) {
    applyShading(root);
    this.mixer = new AnimationMixer(root);
  }

  duration(clip: string): number {
    return clipNamed(this.clips, clip).duration;
  }

  /** Null is its rest pose. */
  pose(clip: string | null, seconds: number): void {
    this.mixer.stopAllAction();
    if (clip === null) return;
    this.mixer.clipAction(clipNamed(this.clips, clip)).play().time = seconds;
    this.mixer.update(0);
  }
}

export function meshesOf(root: Object3D): Mesh[] {
  const meshes: Mesh[] = [];
  root.traverse((part) => part instanceof Mesh && meshes.push(part));
  return meshes;
}

/** Takes it out of its scene, and frees what it holds on the GPU. */
export function dispose(root: Object3D): void {
  root.removeFromParent();
  for (const mesh of meshesOf(root)) {
    mesh.geometry.dispose();
    if (mesh instanceof SkinnedMesh) mesh.skeleton.dispose();
    for (const material of [mesh.material].flat()) {
      for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
      material.dispose();
    }
  }
}
