/** What the server sends and takes. pipeline/studio/ writes the same shapes. */

import type { ClipName } from "#data";
import type { Marked } from "../shared/viewer/markings";

export type Role = ClipName;
export type Span = readonly [number, number];
export type Point = readonly [number, number, number];

/** Null leaves a choice to the pipeline. */
export interface Choices extends Record<Role, string | null> {
  uploads: number[];
  id: string | null;
  replace: boolean;
  name: string | null;
  name_zh: string | null;
  body: string | null;
  hide: string[] | null;
  keep: string[] | null;
  height: number | null;
  plan: string | null;
  posture: number | null;
  facing: number | null;
  hand: string | null;
  rig: boolean | null;
  up: string | null;
  joints: Record<string, Point> | null;
}

export interface History {
  title: string;
  steps: Choices[];
  position: number;
}

export interface WorkRecord {
  id: string;
  /** Its id, if it is on the roster. */
  character: string | null;
  history: History;
}

/** A finding or a refusal. Its text is in English. */
export interface Note {
  code: string;
  text: string;
  advice: string;
  key: string | null;
  value: number | string | string[] | null;
}

export interface Baked extends Omit<Marked, "colours"> {
  id: string;
  name: string;
  nameZh: string | null;
  model: string;
  files: string[];
  body: string | null;
  plan: string;
  facing: number;
  hand: string;
  height: number;
  tallest: { anywhere: number; crossings: number };
  /** `clip` is an index into the source's clips, and `cut` and `contact` are times in that clip. */
  roles: Record<Role, { clip: number | null; cut: Span | null; contact: number | null; seconds: number }>;
  isRiggedHere: boolean;
  sourceKey: string;
  sourceScale: number;
  bytes: number;
  triangles: number;
  warnings: Note[];
  decisions: string[];
}

export interface SourceClip {
  name: string;
  file: string;
  selector: string;
  span: Span;
  fault: string | null;
}

export interface Bone {
  node: number;
  label: string;
  parent: number | null;
}

export interface Rig {
  /** `placed` is where the rigger put it, in the source's axes and units. */
  joints: { name: string; parent: string | null; placed: Point; node: number }[];
  /** The matrix from those to a space where the body is mirrored in x = 0. */
  frame: number[];
}

/** The character before its clips are chosen. */
export interface Source {
  model: string;
  clips: SourceClip[];
  /** One with no node does not ship. */
  meshes: { name: string; node: number | null }[];
  bones: Bone[];
  rig: Rig | null;
}

export interface Card {
  id: string;
  name: string;
  nameZh: string | null;
  preview: string | null;
}

export interface Overview {
  roster: Card[];
  default: string;
  kept: (Card & { copy: string; time: number })[];
  works: { id: string; title: string; character: string | null }[];
}

/** Each job's result. */
export interface Results {
  bake: Baked;
  source: Source;
  reference: { model: string };
  trial: { address: string };
  glb: { address: string };
  zip: { address: string };
  save: { work: string; report: string | null; warnings: Note[] };
  rename: null;
  arrange: null;
  remove: null;
  restore: null;
}
