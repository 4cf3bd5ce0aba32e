/** The character on the stage: as it ships, or as the artist's files have it. */

import { type Box3, Group, MathUtils, type Mesh, type Object3D, Vector3 } from "three";
import { find, setText } from "../../shared/ui/dom";
import { dispose, type Figure, meshesOf } from "../../shared/viewer/figure";
import { drawMarkings } from "../../shared/viewer/markings";
import { data } from "../data";
import { facingOf, heightOf } from "../editor/changes";
import { playing, type Session } from "../editor/view";
import type { Bone, Span } from "../shapes";
import { t } from "../text";
import { Paint } from "./paint";
import { boundsOf, type Shares, tearsOf, timesIn, vertexCount, weightsOf } from "./skin";
import { createCar } from "./street";

const { ui, trim } = data.palette;
const RAMPS = {
  weights: [trim.metal, ui.teal, ui.tripo, ui.action, ui.danger],
  torn: [trim.metal, ui.danger],
  mesh: [ui.tripo],
};

/** A figure, and the clip that it is to play; null is its rest pose. */
export interface Showing {
  figure: Figure;
  clip: string | null;
  span: Span;
}

export class Subject extends Group {
  readonly car = createCar();
  /** Turned and scaled at once, while the pipeline catches up. */
  private readonly turntable = new Group();
  private readonly sourceFrame = new Group();
  private markings = new Group();
  private markedFor = "";
  private figures: Figure[] = [];
  private readonly paint = new Paint();
  private readonly floors = new WeakMap<Figure, Map<string | null, number>>();
  private readonly nodes = new WeakMap<Figure, Map<string, Object3D>>();

  constructor(private readonly session: Session) {
    super();
    this.add(this.turntable.add(this.sourceFrame));
  }

  /** What the main pane shows. */
  get showing(): Showing | null {
    const { work, view } = this.session;
    const { shipped, source } = work;
    if (source && view.clip)
      return { figure: source.figure, clip: String(view.clip.index), span: playing(this.session).kept };
    if (source && view.tab === "parts") return this.resting;
    return shipped && { figure: shipped.figure, clip: view.role, span: playing(this.session).whole };
  }

  get resting(): Showing | null {
    const { source } = this.session.work;
    return source && { figure: source.figure, clip: null, span: [0, 0] };
  }

  /** Brings the scene up to date with the work and the view. */
  update(): void {
    const { work, view } = this.session;
    const { shipped, source } = work;
    const wanted = [shipped?.figure ?? [], source?.figure ?? []].flat();
    if (shipped) this.turntable.add(shipped.figure.root);
    if (source) this.sourceFrame.add(source.figure.root);
    if (shipped) {
      const scale = heightOf(work) / shipped.height;
      this.scale.setScalar(scale);
      this.position.set(-shipped.circle.x * scale, 0, -shipped.circle.z * scale);
      this.turntable.rotation.y = MathUtils.degToRad(shipped.facing - facingOf(work));
      this.sourceFrame.rotation.y = MathUtils.degToRad(-shipped.facing);
      this.sourceFrame.scale.setScalar(shipped.sourceScale);
      this.updateMatrixWorld(true);
    }
    this.mark();
    this.repaint();
    for (const figure of this.figures) if (!wanted.includes(figure)) dispose(figure.root);
    this.figures = wanted;
    for (const { name, node } of source?.meshes ?? []) {
      for (const mesh of this.partsOf(node)) mesh.layers.set(work.choices.hide?.includes(name) ? 1 : 0);
    }
    this.car.visible = view.tab === "hand" && shipped !== null;
  }

  pose({ figure, clip, span }: Showing, seconds: number, isMarked: boolean): void {
    for (const each of this.figures) each.root.visible = each === figure;
    this.markings.visible = isMarked;
    if (figure === this.session.work.source?.figure) this.standOnTheSpot(figure, clip, span, seconds);
    else figure.pose(clip, seconds);
    this.updateMatrixWorld(true);
    figure.root.getObjectByName(data.grip)?.getWorldPosition(this.car.position);
  }

  /** In the scene's space, as it was last posed. */
  boundsOf(figure: Figure): Box3 {
    return boundsOf(figure).applyMatrix4((figure.root.parent ?? this).matrixWorld);
  }

  /** A shipped file keeps the names of only those bones that move it. */
  nodeOf(figure: Figure, bone: Bone | undefined): Object3D | undefined {
    const isSource = figure === this.session.work.source?.figure;
    return bone && this.named(figure, isSource ? `node${bone.node}` : bone.label);
  }

  /** The meshes of one of the source's nodes, without those of the nodes that hang on it. */
  partsOf(node: number | null): Mesh[] {
    const figure = this.session.work.source?.figure;
    const top = figure && this.named(figure, `node${node}`);
    const owner = (part: Object3D | null): Object3D | null =>
      !part || /^node\d+$/.test(part.userData.name) ? part : owner(part.parent);
    return top ? meshesOf(top).filter((mesh) => owner(mesh) === top) : [];
  }

  private named(figure: Figure, name: string): Object3D | undefined {
    if (!this.nodes.has(figure)) {
      const nodes = new Map<string, Object3D>();
      // The loader alters a name that it could not bind a track to, and keeps the file's own here.
      figure.root.traverse((node) => nodes.has(node.userData.name) || nodes.set(node.userData.name, node));
      this.nodes.set(figure, nodes);
    }
    return this.nodes.get(figure)?.get(name);
  }

  /** An artist's clip may travel, or be sunk in the ground. */
  private standOnTheSpot(figure: Figure, clip: string | null, span: Span, seconds: number): void {
    const floors = this.floors.get(figure) ?? new Map<string | null, number>();
    this.floors.set(figure, floors);
    figure.root.position.set(0, 0, 0);
    if (!floors.has(clip)) {
      const lows = timesIn(span).map((time) => {
        figure.pose(clip, time);
        return boundsOf(figure).min.y;
      });
      floors.set(clip, Math.min(...lows));
    }
    figure.pose(clip, seconds);
    const middle = clip === null ? boundsOf(figure).getCenter(new Vector3()) : this.middleOfBones(figure);
    figure.root.position.set(-middle.x, -(floors.get(clip) ?? 0), -middle.z);
  }

  private middleOfBones(figure: Figure): Vector3 {
    const bones = this.session.work.source?.bones ?? [];
    const sum = new Vector3();
    for (const bone of bones)
      sum.add(this.nodeOf(figure, bone)?.getWorldPosition(new Vector3()) ?? new Vector3());
    return this.sourceFrame.worldToLocal(sum.divideScalar(bones.length || 1));
  }

  private mark(): void {
    const { shipped } = this.session.work;
    const isTooLarge =
      shipped && heightOf(this.session.work) > Math.max(shipped.tallest.crossings, shipped.height);
    const wanted = `${shipped?.model} ${isTooLarge}`;
    if (wanted === this.markedFor) return;
    this.markedFor = wanted;
    dispose(this.markings);
    const colours = { ...data.scenery.colours, ...(isTooLarge && { footprint: ui.danger }) };
    this.markings = shipped ? drawMarkings({ ...shipped, colours }) : new Group();
    this.add(this.markings);
  }

  private repaint(): void {
    const { work, view } = this.session;
    const { showing } = this;
    const bones = work.source?.bones ?? [];
    const pointedAt = work.source?.meshes.find(({ name }) => name === view.mesh);
    const figures = [work.shipped?.figure ?? [], work.source?.figure ?? []].flat();
    if (pointedAt) {
      const whole = (mesh: Mesh) => [mesh, new Float32Array(vertexCount(mesh))] as const;
      this.paint.show(
        [...figures, pointedAt],
        () => new Map(this.partsOf(pointedAt.node).map(whole)),
        RAMPS.mesh,
      );
    } else if (view.paint === "weights") {
      const weights = (figure: Figure): Shares => {
        const nodes = new Set(bones.flatMap((bone) => this.nodeOf(figure, bone) ?? []));
        return weightsOf(
          figure,
          this.nodeOf(
            figure,
            bones.find(({ label }) => label === view.bone),
          ),
          nodes,
        );
      };
      const measure = () => new Map(figures.flatMap((figure) => [...weights(figure)]));
      this.paint.show([...figures, "weights", view.bone], measure, RAMPS.weights);
    } else if (view.paint === "torn" && showing) {
      const inputs = [...figures, "torn", showing.figure, showing.clip, ...showing.span, t("stage.torn")];
      this.paint.show(inputs, () => this.tears(showing), RAMPS.torn);
    } else this.paint.show([], () => null, []);
  }

  private tears({ figure, clip, span }: Showing): Shares {
    const { stretch, slack } = data.tearing;
    const { shares, share } = tearsOf(figure, clip, span, {
      stretch,
      slack: slack * heightOf(this.session.work),
    });
    const percent = Math.ceil(share * 1000) / 10;
    setText(find("#torn-share"), percent ? t("stage.torn_share", { percent }) : t("stage.torn_none"));
    return shares;
  }
}
