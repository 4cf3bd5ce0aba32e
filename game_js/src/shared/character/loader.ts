import {
  type AnimationClip,
  type Material,
  Mesh,
  MeshLambertMaterial,
  MeshStandardMaterial,
  type Object3D,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Character } from "#data";
import { CLIPS } from "../../monster-block/render/monster/names";
import { buildPlaceholder } from "../../monster-block/render/monster/placeholder";
import { ORDER } from "../../monster-block/render/order";
import { Animator } from "./animator";

export interface Figure {
  character: Character;
  kind: "animated" | "static" | "procedural";
  root: Object3D;
  animator: Animator | null;
}

/** The sun is high and the camera sees mostly flanks, which would look dull beside the pastel roofs. */
const BRIGHTENING = 1.15;

/** The pipeline leaves no gloss to show, so the cheaper shading loses nothing and matches the city's. */
function matte(material: Material): Material {
  if (!(material instanceof MeshStandardMaterial)) return material;
  const { map, emissive, emissiveMap, normalMap, normalScale, flatShading } = material;
  const color = material.color.clone().multiplyScalar(BRIGHTENING);
  const { vertexColors, side, transparent, opacity, alphaTest, depthWrite } = material;
  const paint = { color, map, emissive, emissiveMap, normalMap, normalScale, flatShading };
  return new MeshLambertMaterial({
    ...paint,
    vertexColors,
    side,
    transparent,
    opacity,
    alphaTest,
    depthWrite,
  });
}

/** Loads each figure once and keeps it, so that changing monsters allocates nothing more. */
export class CharacterLoader {
  private readonly loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  private readonly loads = new Map<string, Promise<Figure | null>>();
  private readonly standIns = new Map<Character, Figure>();

  /** With a `disguise`, every figure wears that one material and casts no shadow. */
  constructor(private readonly disguise: Material | null = null) {}

  /** The best that loads. */
  async figureOf(character: Character): Promise<Figure> {
    return (
      (await this.load(character, "animated", character.model)) ??
      (await this.load(character, "static", character.staticModel)) ??
      this.standInFor(character)
    );
  }

  standInFor(character: Character): Figure {
    const figure =
      this.standIns.get(character) ?? this.dress(character, "procedural", buildPlaceholder(character), []);
    this.standIns.set(character, figure);
    return figure;
  }

  private async load(
    character: Character,
    kind: Figure["kind"],
    address: string | null,
  ): Promise<Figure | null> {
    if (address === null) return null;
    const load =
      this.loads.get(address) ??
      this.loader
        .loadAsync(address)
        .then(({ scene, animations }) => this.dress(character, kind, scene, animations))
        .catch((error) => {
          console.warn(`${address} did not load.`, error);
          // Forgotten, so that choosing the monster again tries again.
          this.loads.delete(address);
          return null;
        });
    this.loads.set(address, load);
    return load;
  }

  private dress(character: Character, kind: Figure["kind"], root: Object3D, clips: AnimationClip[]): Figure {
    root.traverse((part) => {
      if (!(part instanceof Mesh)) return;
      // Its bounds are those of the rest pose, so a swinging limb would be culled at the screen's edge.
      part.frustumCulled = false;
      part.castShadow = !this.disguise;
      const ownOrder = part.material.transparent ? ORDER.monsterGlass : ORDER.monster;
      part.renderOrder = this.disguise ? ORDER.ghost : ownOrder;
      part.material = this.disguise ?? matte(part.material);
    });
    const missing = CLIPS.find((name) => !clips.some((clip) => clip.name === name));
    if (kind === "animated" && missing) throw new Error(`It has no clip named ${missing}.`);
    return { character, kind, root, animator: kind === "animated" ? new Animator(root, clips) : null };
  }
}
