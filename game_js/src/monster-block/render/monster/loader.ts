import type { Material } from "three";
import type { Character } from "#data";
import { type ClipName, gripName } from "#data";
import type { ClipRoles } from "../../../shared/character/animator";
import { CharacterLoader, type LoadedCharacter } from "../../../shared/character/loader";
import { ORDER } from "../order";
import { buildPlaceholder } from "./placeholder";

export type MonsterModel = LoadedCharacter<Character, ClipName>;

const CLIPS: ClipRoles<ClipName> = {
  rest: "idle",
  playback: {
    idle: { fadeSeconds: 0.16 },
    run: { fadeSeconds: 0.1, followsRate: true },
    claw: { fadeSeconds: 0.04, once: true },
  },
};

/** With a `ghostMaterial`, it loads ghosts. */
export function createMonsterLoader(ghostMaterial?: Material): CharacterLoader<Character, ClipName> {
  return new CharacterLoader({
    clips: CLIPS,
    gripName,
    buildPlaceholder,
    overrideMaterial: ghostMaterial,
    renderOrder: ghostMaterial
      ? { opaque: ORDER.ghost, transparent: ORDER.ghost }
      : { opaque: ORDER.monster, transparent: ORDER.monsterGlass },
  });
}
