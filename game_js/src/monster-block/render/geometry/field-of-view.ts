import { type Box3, type Camera, Frustum, Matrix4, Quaternion, Vector3 } from "three";

/** The camera may slide this far before what it sees is listed again. */
export const SLACK = 1.5;
/** How far a blow carries a part from where it rests. */
export const SWAY = 1.5;

/** What a camera sees, and a little more. */
export class FieldOfView {
  /** Rises whenever `shows` may answer differently. */
  revision = 0;
  private readonly frustum = new Frustum();
  readonly eye = new Vector3();
  private readonly facing = new Quaternion();
  private readonly lens = new Matrix4();

  follow({ position, quaternion, projectionMatrix, matrixWorldInverse }: Camera): void {
    const isAlike = this.facing.equals(quaternion) && this.lens.equals(projectionMatrix);
    if (isAlike && this.eye.distanceTo(position) < SLACK) return;
    this.eye.copy(position);
    this.facing.copy(quaternion);
    this.lens.copy(projectionMatrix);
    this.frustum.setFromProjectionMatrix(this.lens.clone().multiply(matrixWorldInverse));
    for (const plane of this.frustum.planes) plane.constant += SLACK + SWAY;
    this.revision++;
  }

  shows(box: Box3): boolean {
    return this.frustum.intersectsBox(box);
  }
}
