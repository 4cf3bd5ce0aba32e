import { Box2, type Box3, Matrix4, Vector2 } from "three";
import { EDGE, LAYER_GAP, PAVEMENT } from "../city/layout";
import { shadowOnRoad } from "./sun-space";

const PLATFORM = new Box2().expandByPoint(new Vector2()).expandByScalar(EDGE);

/** Where the shadows of what moves may fall. Only there is their map looked up, which is costly. */
export class LiveShadows {
  /** Rises whenever `mayShade` may answer differently. */
  revision = 0;
  /** Lays a unit square over that part of the ground. */
  readonly patch = new Matrix4();
  private area = new Box2();
  private top = 0;

  follow(casters: readonly Box3[]): void {
    const exact = casters.reduce((all, each) => all.union(shadowOnRoad(each)), new Box2());
    const area = new Box2(exact.min.clone().floor(), exact.max.clone().ceil());
    const top = Math.ceil(Math.max(...casters.map(({ max }) => max.y)));
    if (!area.equals(this.area) || top !== this.top) this.revision++;
    [this.area, this.top] = [area, top];
    exact.intersect(PLATFORM);
    const [middle, size] = [exact.getCenter(new Vector2()), exact.getSize(new Vector2())];
    this.patch.makeScale(size.x, 1, size.y).setPosition(middle.x, PAVEMENT + 4 * LAYER_GAP, middle.y);
  }

  mayShade(box: Box3): boolean {
    return box.min.y < this.top && this.area.intersectsBox(shadowOnRoad(box));
  }
}
