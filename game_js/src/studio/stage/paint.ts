import { BufferAttribute, Color, DoubleSide, type Mesh, MeshLambertMaterial } from "three";
import type { Shares } from "./skin";

/** Shows a share for each vertex in place of a figure's own paint, until it is next asked. */
export class Paint {
  private readonly material = new MeshLambertMaterial({ vertexColors: true, side: DoubleSide });
  private undo: (() => void)[] = [];
  private shown: unknown[] = [];

  /** `measure` is called only if `inputs` differ from the last time. `ramp` has the colours from 0 to 1. */
  show(inputs: unknown[], measure: () => Shares | null, ramp: string[]): void {
    if (inputs.length === this.shown.length && inputs.every((input, index) => input === this.shown[index]))
      return;
    this.shown = inputs;
    for (const undo of this.undo) undo();
    const stops = ramp.map((colour) => new Color(colour));
    this.undo = [...(measure() ?? [])].map(([mesh, shares]) => this.cover(mesh, shares, stops));
  }

  private cover(mesh: Mesh, shares: Float32Array, stops: Color[]): () => void {
    const { geometry, material } = mesh;
    const [colours, mixed] = [new Float32Array(shares.length * 3), new Color()];
    for (const [vertex, share] of shares.entries()) {
      const place = Math.min(share, 0.9999) * (stops.length - 1);
      const [from = mixed, to = from] = stops.slice(Math.floor(place));
      mixed.lerpColors(from, to, place % 1).toArray(colours, vertex * 3);
    }
    mesh.geometry = geometry.clone().setAttribute("color", new BufferAttribute(colours, 3));
    mesh.material = this.material;
    return () => {
      mesh.geometry.dispose();
      Object.assign(mesh, { geometry, material });
    };
  }
}
