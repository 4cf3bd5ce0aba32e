import { type BufferGeometry, Plane, Vector3 } from "three";

const [a, b, c, plane] = [new Vector3(), new Vector3(), new Vector3(), new Plane()];

/** Triangles that can say which of them face an eye, so that the others' vertices are never lit. */
export class FacingTriangles {
  readonly all: Uint32Array;
  /** Made when first needed, which for cars, the ground and what stays hidden is never. */
  private planes: Float32Array | undefined;
  private kept: Uint32Array | undefined;

  constructor(
    private readonly geometry: BufferGeometry,
    corners: readonly number[],
  ) {
    this.all = new Uint32Array(corners);
  }

  /** Those that an eye could see from within `slack` of this place. The next call overwrites the answer. */
  facing(eye: Vector3, slack: number): Uint32Array {
    this.planes ??= this.findPlanes();
    this.kept ??= new Uint32Array(this.all.length);
    const { all, kept, planes } = this;
    let count = 0;
    for (let at = 0, row = 0; at < all.length; at += 3, row += 4) {
      if (a.fromArray(planes, row).dot(eye) + (planes[row + 3] as number) < -slack) continue;
      for (let corner = at; corner < at + 3; corner++) kept[count++] = all[corner] as number;
    }
    return kept.subarray(0, count);
  }

  private findPlanes(): Float32Array {
    const { all } = this;
    const planes = new Float32Array((all.length / 3) * 4);
    const positions = this.geometry.getAttribute("position");
    const place = (point: Vector3, at: number) => point.fromBufferAttribute(positions, all[at] as number);
    for (let at = 0, row = 0; at < all.length; at += 3, row += 4) {
      plane.setFromCoplanarPoints(place(a, at), place(b, at + 1), place(c, at + 2));
      plane.normal.toArray(planes, row);
      planes[row + 3] = plane.constant;
    }
    return planes;
  }
}
