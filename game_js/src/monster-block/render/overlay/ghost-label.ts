import { type Box2, CanvasTexture, Vector2 } from "three";
import { fonts, palette } from "#data";
import { fillRounded } from "../../../shared/canvas";
import { clamp } from "../../../shared/deterministic/clamp";
import { Batch } from "../effects/batch";
import type { MonsterView } from "../monster/monster-view";
import { ORDER } from "../order";
import type { Screen } from "../screen";
import { boxAt, cornersOf } from "./flat-shapes";
import type { Room } from "./room";

const SIZE = { width: 384, height: 64 };
const FONT = `800 40px ${fonts.text}`;
const [PADDING, RIM] = [20, 5];
/** Nearer to the monster than this, the label would seem to name the player. */
const APART = 2;

/** Whose ghost it is. */
export class GhostLabel extends Batch {
  text = "";
  box: Box2 | null = null;
  private width = 0;
  private readonly offset = new Vector2();
  private readonly texture: CanvasTexture;

  constructor() {
    const canvas = Object.assign(document.createElement("canvas"), SIZE);
    const map = new CanvasTexture(canvas);
    super(1, ORDER.overlay + 1, { depthTest: false, map });
    this.texture = map;
  }

  setText(text: string): void {
    this.text = text;
    const paint = () => this.paint();
    document.fonts.load(FONT, text).then(paint, paint);
    paint();
  }

  draw(ghost: MonsterView, monster: MonsterView, screen: Screen, room: Room, seconds: number): void {
    const opacity = clamp(ghost.position.distanceTo(monster.position) - APART);
    const isSeen = ghost.visible && ghost.model && screen.shows(ghost.middle);
    this.box = null;
    this.redraw(() => {
      if (!isSeen || !this.text || opacity === 0) return;
      const height = 0.6 * screen.em + 14;
      const body = screen.boxAround(ghost.points);
      const { x } = screen.pixelOf(ghost.middle);
      const at = (y: number) => boxAt(new Vector2(x, y), (height * this.width) / SIZE.height, height);
      // Pushed over the monster's head, it would name the player.
      const above = at(body.min.y - height * 0.7);
      this.box = room.take(room.isFree(above) ? above : at(body.max.y), this.offset, seconds);
      this.quad(cornersOf(this.box), palette.ui.white, opacity, [0, this.width / SIZE.width]);
    });
  }

  private paint(): void {
    const context = (this.texture.image as HTMLCanvasElement).getContext("2d");
    if (!context) return;
    const { height } = SIZE;
    Object.assign(context, { font: FONT, textAlign: "center" });
    const width = Math.min(SIZE.width, context.measureText(this.text).width + 2 * PADDING);
    context.clearRect(0, 0, SIZE.width, height);
    fillRounded(context, [0, 0, width, height], height / 2, palette.ui.forest);
    fillRounded(
      context,
      [RIM, RIM, width - 2 * RIM, height - 2 * RIM],
      height / 2 - RIM,
      palette.effects.ghost,
    );
    context.fillStyle = palette.ui.forest;
    context.fillText(this.text, width / 2, 46, width - 2 * PADDING);
    this.width = width;
    this.texture.needsUpdate = true;
  }
}
