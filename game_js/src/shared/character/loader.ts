import type { AnimationClip, Object3D } from "three";
import { Animator, type ClipRoles } from "./animator";
import { createGltfLoader } from "./gltf";
import { applyShading, type Shading } from "./shading";

/** Addresses, relative to the page. */
export interface ModelFiles {
  model: string;
  staticModel: string | null;
}

export type ModelKind = "animated" | "static" | "procedural";

export interface LoadedCharacter<Character, Clip extends string> {
  character: Character;
  kind: ModelKind;
  root: Object3D;
  /** The node that holds things, if the model has one. */
  grip: Object3D | null;
  animator: Animator<Clip> | null;
}

export interface LoaderOptions<Character, Clip extends string> extends Shading {
  clips: ClipRoles<Clip>;
  gripName: string;
  /** What is shown for a character whose files did not load. */
  buildPlaceholder(character: Character): Object3D;
}

/** Loads each model once and keeps it, so that changing characters allocates nothing more. */
export class CharacterLoader<Character extends ModelFiles, Clip extends string> {
  private readonly gltf = createGltfLoader();
  private readonly loads = new Map<string, Promise<LoadedCharacter<Character, Clip> | null>>();
  private readonly placeholders = new Map<Character, LoadedCharacter<Character, Clip>>();

  constructor(private readonly options: LoaderOptions<Character, Clip>) {}

  /** The best that loads. */
  async load(character: Character): Promise<LoadedCharacter<Character, Clip>> {
    return (
      (await this.loadFile(character, "animated", character.model)) ??
      (await this.loadFile(character, "static", character.staticModel)) ??
      this.placeholderFor(character)
    );
  }

  placeholderFor(character: Character): LoadedCharacter<Character, Clip> {
    const placeholder =
      this.placeholders.get(character) ??
      this.configure(character, "procedural", this.options.buildPlaceholder(character), []);
    this.placeholders.set(character, placeholder);
    return placeholder;
  }

  private async loadFile(
    character: Character,
    kind: ModelKind,
    address: string | null,
  ): Promise<LoadedCharacter<Character, Clip> | null> {
    if (address === null) return null;
    const load =
      this.loads.get(address) ??
      this.gltf
        .loadAsync(address)
        .then(({ scene, animations }) => this.configure(character, kind, scene, animations))
        .catch((error) => {
          console.warn(`${address} did not load.`, error);
          // Forgotten, so that choosing the character again tries again.
          this.loads.delete(address);
          return null;
        });
    this.loads.set(address, load);
    return load;
  }

  private configure(
    character: Character,
    kind: ModelKind,
    root: Object3D,
    clips: AnimationClip[],
  ): LoadedCharacter<Character, Clip> {
    const { options } = this;
    applyShading(root, options);
    const animator = kind === "animated" ? new Animator(root, clips, options.clips) : null;
    return { character, kind, root, grip: root.getObjectByName(options.gripName) ?? null, animator };
  }
}
