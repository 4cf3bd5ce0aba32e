import type { Context2D } from "../../shared/canvas";
import type { Area } from "./hex";
import { blankContext } from "./paint/brush";

const CHUNK_PIXELS = 256;
/** Two levels of detail to each doubling, so that a chunk is never drawn far from its own size. */
const LEVELS_AN_OCTAVE = 2;
/** The whole World is kept at this level, to stand in for chunks that are not yet painted. */
const COARSEST = 4;
const PAINTING_MS_A_FRAME = 7;

interface Place {
  level: number;
  column: number;
  row: number;
}
interface Chunk {
  context: Context2D;
  edition: number;
}
export interface Frame {
  area: Area;
  /** A Cell's width in the canvas's pixels. */
  pixels: number;
  zooming: boolean;
}

/** Squares of the painted map, kept so that a frame costs the same however much is uncovered. */
export class Chunks {
  /** The least recently drawn comes first. */
  private readonly kept = new Map<string, Chunk>();
  private edition = 0;
  private level = -Infinity;
  private lastWholeLevel = COARSEST;

  constructor(
    private readonly world: Area,
    private readonly paint: (context: Context2D, area: Area) => void,
  ) {}

  /** Each chunk goes on showing until it is painted again. */
  outdate(): void {
    this.edition++;
  }

  /** True if another frame is needed. */
  draw(context: Context2D, frame: Frame): boolean {
    const wanted = Math.max(COARSEST, Math.ceil(LEVELS_AN_OCTAVE * Math.log2(frame.pixels) - 0.2));
    // A pinch stretches the chunks in hand for as long as they look right.
    if (!frame.zooming || Math.abs(wanted - this.level) > LEVELS_AN_OCTAVE) this.level = wanted;
    const visible = placesIn(frame.area, this.level, 0);
    const soon = [...placesIn(this.world, COARSEST, 0), ...placesIn(frame.area, this.level, 1)];
    const unfinished = this.paintSome([...visible, ...soon], 2 * soon.length);

    if (visible.every((place) => this.kept.has(keyOf(place)))) this.lastWholeLevel = this.level;
    else {
      for (const level of new Set([COARSEST, this.lastWholeLevel])) {
        const near = level !== this.level && level <= this.level + 2 * LEVELS_AN_OCTAVE;
        if (near) this.copy(context, frame, placesIn(frame.area, level, 0));
      }
    }
    this.copy(context, frame, visible);
    return unfinished || this.level !== wanted;
  }

  private paintSome(places: Place[], capacity: number): boolean {
    for (const key of places.map(keyOf)) {
      const chunk = this.kept.get(key);
      if (chunk && this.kept.delete(key)) this.kept.set(key, chunk);
    }
    const deadline = performance.now() + PAINTING_MS_A_FRAME;
    for (const place of places) {
      const old = this.kept.get(keyOf(place));
      if (old?.edition === this.edition) continue;
      if (performance.now() > deadline) return true;
      const context = old?.context ?? this.spareContext(capacity);
      this.paint(context, areaOf(place));
      this.kept.set(keyOf(place), { context, edition: this.edition });
    }
    return false;
  }

  /** Reused, since Safari frees a canvas late and refuses new ones meanwhile. */
  private spareContext(capacity: number): Context2D {
    const [oldest] = this.kept;
    if (!oldest || this.kept.size < capacity) return blankContext(CHUNK_PIXELS, true);
    this.kept.delete(oldest[0]);
    return oldest[1].context;
  }

  private copy(context: Context2D, { area, pixels }: Frame, places: Place[]): void {
    // Whole pixels leave no seam between chunks.
    const x = (east: number): number => Math.round((east - area.left) * pixels);
    const y = (south: number): number => Math.round((south - area.top) * pixels);
    for (const place of places) {
      const canvas = this.kept.get(keyOf(place))?.context.canvas;
      const { left, top, right, bottom } = areaOf(place);
      if (canvas) context.drawImage(canvas, x(left), y(top), x(right) - x(left), y(bottom) - y(top));
    }
  }
}

function keyOf({ level, column, row }: Place): string {
  return `${level} ${column} ${row}`;
}

function sideAt(level: number): number {
  return CHUNK_PIXELS / 2 ** (level / LEVELS_AN_OCTAVE);
}

function areaOf({ level, column, row }: Place): Area {
  const side = sideAt(level);
  return { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
}

/** From the middle outwards. */
function placesIn({ left, top, right, bottom }: Area, level: number, margin: number): Place[] {
  const side = sideAt(level);
  const places: Place[] = [];
  for (let row = Math.floor(top / side) - margin; row < bottom / side + margin; row++) {
    for (let column = Math.floor(left / side) - margin; column < right / side + margin; column++) {
      places.push({ level, column, row });
    }
  }
  const offCentre = ({ column, row }: Place): number =>
    Math.hypot((column + 0.5) * side - (left + right) / 2, (row + 0.5) * side - (top + bottom) / 2);
  return places.sort((a, b) => offCentre(a) - offCentre(b));
}
