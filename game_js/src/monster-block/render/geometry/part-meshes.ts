import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Mesh,
} from "three";
import { ORDER } from "../order";
import { type MeshBuilder, matrixOf, type Placement } from "./mesh-builder";
import type { Poses } from "./poses";

type Section = "solid" | "faded" | "casting";

export interface PartMeshesOptions {
  order?: number;
  /** For contact shading and the table, which have their light painted in. */
  unlit?: boolean;
}

/** Draws built parts: one call for the solid ones, one for their shadows, and two while any is faded. */
export class PartMeshes extends Group {
  private geometry = new BufferGeometry();
  private parts: { part: number; seen: Uint32Array; casting: Uint32Array }[] = [];
  private readonly ranges: Record<Section, [number, number]> = {
    solid: [0, 0],
    faded: [0, 0],
    casting: [0, 0],
  };
  private readonly solid: Mesh;
  private readonly faded: Mesh[];
  private revision = -1;

  constructor(
    name: string,
    private readonly poses: Poses,
    { order = ORDER.city, unlit = false }: PartMeshesOptions = {},
  ) {
    super();
    this.name = name;
    const { materials } = poses;
    this.solid = this.mesh("solid", unlit ? materials.unlit : materials.solid, order);
    this.solid.customDepthMaterial = materials.shadow;
    this.solid.onBeforeShadow = () => this.geometry.setDrawRange(...this.ranges.casting);
    // The mask lays down depth first, so that only a faded building's nearest surface shows.
    this.faded = [
      this.mesh("faded", materials.mask, ORDER.fadedMask),
      this.mesh("faded", materials.faded, ORDER.faded),
    ];
  }

  load(builder: MeshBuilder): this {
    this.geometry.dispose();
    this.geometry = builder.geometry();
    // Things are built from far to near and from the ground up. In reverse, what they hide is never shaded.
    this.parts = [...builder.parts].reverse().map(([part, { seen, casting }]) => ({
      part,
      seen: new Uint32Array(seen),
      casting: new Uint32Array(casting),
    }));
    const room = this.parts.reduce((sum, { seen, casting }) => sum + seen.length + casting.length, 0);
    this.geometry.setIndex(new BufferAttribute(new Uint32Array(room), 1).setUsage(DynamicDrawUsage));
    for (const mesh of [this.solid, ...this.faded]) mesh.geometry = this.geometry;
    this.revision = -1;
    return this;
  }

  /** Lists the triangles afresh if any part has appeared, faded or gone. */
  refresh(): void {
    const { index } = this.geometry;
    if (!index || this.revision === this.poses.revision) return;
    this.revision = this.poses.revision;
    let end = 0;
    for (const section of ["solid", "faded", "casting"] as const) {
      const start = end;
      for (const { part, seen, casting } of this.parts) {
        const visibility = this.poses.visibility(part);
        if (section === "casting" ? visibility === "hidden" : visibility !== section) continue;
        const indices = section === "casting" ? casting : seen;
        index.array.set(indices, end);
        end += indices.length;
      }
      this.ranges[section] = [start, end - start];
    }
    index.needsUpdate = true;
    this.solid.castShadow = this.ranges.casting[1] > 0;
    this.solid.visible = this.solid.castShadow || this.ranges.solid[1] > 0;
    for (const mesh of this.faded) mesh.visible = this.ranges.faded[1] > 0;
  }

  private mesh(section: Section, material: Material, order: number): Mesh {
    const mesh = new Mesh(this.geometry, material);
    mesh.renderOrder = order;
    mesh.frustumCulled = false;
    mesh.receiveShadow = true;
    mesh.onBeforeRender = () => this.geometry.setDrawRange(...this.ranges[section]);
    this.add(mesh);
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
