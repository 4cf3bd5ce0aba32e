import { type BufferGeometry, Plane, Vector3 } from "three";

const [a, b, c, plane] = [new Vector3(), new Vector3(), new Vector3(), new Plane()];

/** Triangles that can say which of them face an eye, so that the others' vertices are never lit. */
export class FacingTriangles {
  readonly all: Uint32Array;
  private readonly planes: Float32Array;
  private readonly kept: Uint32Array;

  constructor(geometry: BufferGeometry, corners: readonly number[]) {
    this.all = new Uint32Array(corners);
    this.kept = new Uint32Array(corners.length);
    this.planes = new Float32Array((corners.length / 3) * 4);
    const positions = geometry.getAttribute("position");
    const place = (point: Vector3, at: number) => point.fromBufferAttribute(positions, corners[at] as number);
    for (let at = 0; at < corners.length; at += 3) {
      plane.setFromCoplanarPoints(place(a, at), place(b, at + 1), place(c, at + 2));
      this.planes.set([...plane.normal, plane.constant], (at / 3) * 4);
    }
  }

  /** Those that an eye could see from within `slack` of this place. The next call overwrites the answer. */
  facing(eye: Vector3, slack: number): Uint32Array {
    const { all, kept, planes } = this;
    let count = 0;
    for (let at = 0, row = 0; at < all.length; at += 3, row += 4) {
      if (a.fromArray(planes, row).dot(eye) + (planes[row + 3] as number) < -slack) continue;
      for (let corner = at; corner < at + 3; corner++) kept[count++] = all[corner] as number;
    }
    return kept.subarray(0, count);
  }
}
