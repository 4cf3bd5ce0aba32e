import { type CastMember, cast } from "#data/wizard-battle";

export const PARTS = ["red", "blue", "boss"] as const;
export type Part = (typeof PARTS)[number];

/** The character with that id, or else the one that was made for the part. */
export function memberFor(part: Part, id: unknown): CastMember {
  return cast.find((member) => member.id === id) ?? cast.find((member) => member.part === part) ?? cast[0];
}
