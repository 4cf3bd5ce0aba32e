import { type Cell, centre, scatter } from "../hex";
import { blankContext } from "./brush";
import type { Patch } from "./patch";

/** How the pipeline frames scenery: its width in Cells, and how far down the Cell's centre is. */
const FRAME = 1.25;
const FOOT = 0.62;
const VARIANTS = 3;
/** The share of a biome's Cells that have scenery. Those not listed all have, even from afar. */
const SPARSE: Record<string, number> = {
  water: 0,
  prairie: 0.7,
  desert: 0.7,
  ice: 0.65,
  tundra: 0.8,
  savanna: 0.85,
};
const SMALLEST_WITH_SPARSE = 16;

/** Loads a picture when it is first wanted. */
export class Scenery {
  private readonly images = new Map<string, HTMLImageElement>();
  private readonly shrunk = new Map<string, HTMLCanvasElement>();
  private loading = 0;

  constructor(private readonly onLoaded: () => void) {}

  get busy(): boolean {
    return this.loading > 0;
  }

  /** Shrunk once for each size: that is sharper and quicker than at each use. */
  picture(address: string, pixels: number): CanvasImageSource | undefined {
    const image = this.loaded(address);
    const side = 2 ** Math.ceil(Math.log2(pixels));
    if (!image || side >= image.naturalWidth) return image;
    const key = `${address} ${side}`;
    if (!this.shrunk.has(key)) {
      const context = blankContext(side);
      context.drawImage(this.picture(address, side * 2) ?? image, 0, 0, side, side);
      this.shrunk.set(key, context.canvas);
    }
    return this.shrunk.get(key);
  }

  private loaded(address: string): HTMLImageElement | undefined {
    const known = this.images.get(address);
    if (known) return known.complete && known.naturalWidth ? known : undefined;
    const image = new Image();
    this.images.set(address, image);
    this.loading++;
    image.onload = image.onerror = () => {
      if (--this.loading === 0) this.onLoaded();
    };
    image.src = address;
    return undefined;
  }
}

export function paintScenery(patch: Patch, scenery: Scenery): void {
  const { context, chart } = patch;
  const stand = (name: string, cell: Cell, scale: number, east = 0, south = 0): void => {
    const side = FRAME * scale;
    const address = chart.scenery[name];
    const picture = address && scenery.picture(address, side * patch.pixels);
    const { x, y } = centre(cell);
    if (picture) context.drawImage(picture, x + east - side / 2, y + south - side * FOOT, side, side);
  };
  for (const cell of patch.cells) {
    const biome = chart.biomes.get(cell);
    if (!biome) continue;
    const owner = chart.owners.get(cell);
    if (owner?.home === cell) {
      stand("home", cell, 1.08);
      continue;
    }
    const share = SPARSE[biome] ?? 1;
    const name = `${biome}-${1 + Math.floor(VARIANTS * scatter(cell, 60))}`;
    if (owner) {
      if (share) stand(name, cell, 0.7, -0.12, -0.12);
      stand("outpost", cell, 0.62, 0.1, 0.12);
    } else if (scatter(cell, 61) < share && (share === 1 || patch.size >= SMALLEST_WITH_SPARSE)) {
      const scale = (share === 1 ? 1 : 0.82) + 0.2 * scatter(cell, 62);
      stand(name, cell, scale, 0.14 * (scatter(cell, 63) - 0.5), 0.1 * (scatter(cell, 64) - 0.5));
    }
  }
}
