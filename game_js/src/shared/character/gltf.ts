// Not the usual decoder, which is WebAssembly: hosts' policies and older browsers refuse that.
import { MeshoptDecoder } from "meshoptimizer/plain-decoder";
import type { AnimationClip } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { embeddedTextures } from "./textures";

/** Reads the files that the pipeline ships. */
export function createGltfLoader(): GLTFLoader {
  return new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).register(embeddedTextures);
}

export function clipNamed(clips: readonly AnimationClip[], name: string): AnimationClip {
  const clip = clips.find((candidate) => candidate.name === name);
  if (!clip) throw new Error(`The model has no clip named ${name}.`);
  return clip;
}
