import {
  type Box3,
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Mesh,
  Vector3,
} from "three";
import { ORDER } from "../order";
import type { LiveShadows } from "../shadows/live-shadows";
import { FacingTriangles } from "./facing-triangles";
import { type FieldOfView, SLACK, SWAY } from "./field-of-view";
import { type MeshBuilder, matrixOf, type Placement } from "./mesh-builder";
import { type Casting, type Poses, UPRIGHT_LEAN } from "./poses";

/** A solid part's broad triangles are "near" if they may lie in a live shadow. */
const SECTIONS = ["fine", "near", "solid", "faded", "live", "baked"] as const;
type Section = (typeof SECTIONS)[number];

interface Part {
  part: number;
  bounds: Box3;
  fine: FacingTriangles;
  broad: FacingTriangles;
  casting: Uint32Array;
}

export interface PartMeshesOptions {
  order?: number;
  /** Contact shading and the table are "unlit": they have their light painted in. */
  material?: "solid" | "unlit" | "patch";
}

/** Draws built parts: up to three calls for the solid ones, one for live shadows, and two while any is faded. */
export class PartMeshes extends Group {
  private geometry = new BufferGeometry();
  private parts: Part[] = [];
  private readonly ranges: Record<Section, [number, number]> = {
    fine: [0, 0],
    near: [0, 0],
    solid: [0, 0],
    faded: [0, 0],
    live: [0, 0],
    baked: [0, 0],
  };
  private readonly fine: Mesh;
  private readonly near: Mesh;
  /** Whether fine triangles have a material of their own. */
  private readonly separatesFine: boolean;
  private readonly solid: Mesh;
  private readonly faded: Mesh[];
  private readonly meshes: Mesh[] = [];
  private listed = "";

  constructor(
    name: string,
    private readonly poses: Poses,
    { order = ORDER.city, material = "solid" }: PartMeshesOptions = {},
  ) {
    super();
    this.name = name;
    const { materials } = poses;
    this.separatesFine = material === "solid" && poses.surface !== "ground";
    this.fine = this.mesh("fine", materials.fine, order);
    this.near = this.mesh("near", materials.near, order);
    this.solid = this.mesh("solid", materials[material], order);
    this.solid.customDepthMaterial = materials.shadow;
    this.solid.onBeforeShadow = () => this.geometry.setDrawRange(...this.ranges.live);
    // The mask lays down depth first, so that only a faded building's nearest surface shows.
    this.faded = [
      this.mesh("faded", materials.mask, ORDER.fadedMask),
      this.mesh("faded", materials.faded, ORDER.faded),
    ];
    this.add(...this.meshes);
  }

  load(builder: MeshBuilder): this {
    this.geometry.dispose();
    this.geometry = builder.geometry();
    // Things are built from far to near and from the ground up. In reverse, what they hide is never shaded.
    this.parts = [...builder.parts].reverse().map(([part, { fine, broad, casting, bounds }]) => ({
      part,
      bounds,
      fine: new FacingTriangles(this.geometry, this.separatesFine ? fine : []),
      broad: new FacingTriangles(this.geometry, this.separatesFine ? broad : fine.concat(broad)),
      casting: new Uint32Array(casting),
    }));
    const room = this.parts.reduce(
      (sum, { fine, broad, casting }) => sum + fine.all.length + broad.all.length + 2 * casting.length,
      0,
    );
    this.geometry.setIndex(new BufferAttribute(new Uint32Array(room), 1).setUsage(DynamicDrawUsage));
    for (const mesh of this.meshes) mesh.geometry = this.geometry;
    this.listed = "";
    return this;
  }

  /** A mesh of the parts whose shadows are baked, for a scene of its own. */
  bakingMesh(material: Material): Mesh {
    return this.mesh("baked", material, 0);
  }

  /** Each part that casts so, with its bounds. */
  casters(casting: Casting): [number, Box3][] {
    return this.parts
      .filter((each) => each.casting.length > 0 && this.poses.casting(each.part) === casting)
      .map((each) => [each.part, this.boundsOf(each)]);
  }

  /** Lists the triangles afresh if any part has appeared, faded or gone, or the view has moved on. */
  refresh(view?: FieldOfView, live?: LiveShadows): void {
    const { index } = this.geometry;
    const state = `${this.poses.revision} ${view?.revision} ${live?.revision}`;
    if (!index || this.listed === state) return;
    this.listed = state;
    const seenIn = this.parts.map((each) => this.sectionOf(each, view, live));
    let end = 0;
    for (const section of SECTIONS) {
      const start = end;
      for (const [place, each] of this.parts.entries()) {
        for (const indices of this.trianglesIn(section, each, seenIn[place] ?? null, view)) {
          index.array.set(indices, end);
          end += indices.length;
        }
      }
      this.ranges[section] = [start, end - start];
    }
    index.clearUpdateRanges();
    index.addUpdateRange(0, end);
    index.needsUpdate = end > 0;
    this.fine.visible = this.ranges.fine[1] > 0;
    this.near.visible = this.ranges.near[1] > 0;
    this.solid.castShadow = this.ranges.live[1] > 0;
    this.solid.visible = this.solid.castShadow || this.ranges.solid[1] > 0;
    for (const mesh of this.faded) mesh.visible = this.ranges.faded[1] > 0;
  }

  private trianglesIn(
    section: Section,
    { part, fine, broad, casting }: Part,
    seenIn: Section | null,
    view?: FieldOfView,
  ): Uint32Array[] {
    if (section === "baked") return this.poses.isMarkedBaked(part) ? [casting] : [];
    if (section === "live") return this.poses.casting(part) === "live" ? [casting] : [];
    const isListed = section === "fine" ? seenIn === "solid" || seenIn === "near" : section === seenIn;
    if (!isListed) return [];
    const lists = section === "faded" ? [fine, broad] : [section === "fine" ? fine : broad];
    if (!view || !this.staysPut(part) || !this.poses.isUpright(part)) return lists.map(({ all }) => all);
    const eye = view.eye.clone().sub(new Vector3().setFromMatrixPosition(this.poses.restingPose(part)));
    return lists.map((list) => list.facing(eye, SLACK + SWAY + UPRIGHT_LEAN * eye.length()));
  }

  /** What casts nothing may be a storey in the air. */
  private staysPut(part: number): boolean {
    return this.poses.isPinned(part) && this.poses.casting(part) === "baked";
  }

  private sectionOf(each: Part, view?: FieldOfView, live?: LiveShadows): Section | null {
    const visibility = this.poses.visibility(each.part);
    if (visibility === "hidden" || visibility === "clear") return null;
    const bounds = this.boundsOf(each);
    if (this.staysPut(each.part) && view && !view.shows(bounds)) return null;
    return visibility === "solid" && live?.mayShade(bounds) ? "near" : visibility;
  }

  private boundsOf({ part, bounds }: Part): Box3 {
    return bounds.clone().applyMatrix4(this.poses.restingPose(part));
  }

  private mesh(section: Section, material: Material, order: number): Mesh {
    const mesh = new Mesh(this.geometry, material);
    mesh.renderOrder = order;
    mesh.frustumCulled = false;
    mesh.receiveShadow = true;
    mesh.onBeforeRender = () => this.geometry.setDrawRange(...this.ranges[section]);
    this.meshes.push(mesh);
    return mesh;
  }
}

export interface Instance extends Placement {
  part?: number;
}

/** Copies of one mesh, each of which may ride on a part. */
export function instancesOf(
  builder: MeshBuilder,
  instances: readonly Instance[],
  material: Material,
  order: number,
): InstancedMesh {
  const parts = Float32Array.from(instances, ({ part = 0 }) => part);
  const geometry = builder.geometry().setAttribute("part", new InstancedBufferAttribute(parts, 1));
  const mesh = new InstancedMesh(geometry, material, instances.length);
  for (const [index, instance] of instances.entries()) mesh.setMatrixAt(index, matrixOf(instance));
  mesh.renderOrder = order;
  mesh.frustumCulled = false;
  mesh.receiveShadow = true;
  return mesh;
}
