import { type Cell, cellOf, distance, MIDDLE, neighbours, type Pair } from "./hex";

/** Cells going east from the first, a letter for each. */
type Run = [q: number, r: number, letters: string];

/** As bestia/map/chart.py writes it. It holds nothing that is under fog. */
export interface ChartData {
  radius: number;
  /** How many rings the Heart has. */
  heart: number;
  range: number;
  biomes: string[];
  /** The uncovered Cells. The letter `a` is the first of `biomes`. */
  runs: Run[];
  /** The chief's own comes first. */
  territories: { name: string; home: Pair | null; cells: Run[] }[];
  /** The owned Cells that range counts from: not one whose outpost is still being built. */
  bases: Pair[];
  /** The address of each picture. */
  scenery: Record<string, string>;
}

export interface Territory {
  name: string;
  own: boolean;
  home: Cell | null;
  cells: Set<Cell>;
}

const FIRST_LETTER = "a".charCodeAt(0);

/** What the chief knows of the World. */
export class Chart {
  readonly radius: number;
  readonly heart: number;
  readonly scenery: ChartData["scenery"];
  readonly home: Cell;
  readonly bases: Set<Cell>;
  readonly biomes = new Map<Cell, string>();
  readonly owners = new Map<Cell, Territory>();
  readonly inRange = new Set<Cell>();

  constructor(data: ChartData) {
    this.radius = data.radius;
    this.heart = data.heart;
    this.scenery = data.scenery;
    this.bases = new Set(data.bases.map(cellOf));
    this.home = cellOf(data.territories[0]?.home ?? [0, 0]);
    for (const [cell, letter] of readRuns(data.runs)) {
      this.biomes.set(cell, data.biomes[letter.charCodeAt(0) - FIRST_LETTER] ?? "");
    }
    for (const [index, { name, home, cells }] of data.territories.entries()) {
      const territory = {
        name,
        own: index === 0,
        home: home && cellOf(home),
        cells: new Set(readRuns(cells).keys()),
      };
      for (const cell of territory.cells) this.owners.set(cell, territory);
    }
    this.spreadRange(data.range);
  }

  inWorld(cell: Cell): boolean {
    return distance(cell, MIDDLE) <= this.radius;
  }

  underFog(cell: Cell): boolean {
    return !this.biomes.has(cell) && this.inWorld(cell);
  }

  /** The ground to paint. It runs on a Cell under the fog, as a guess, so that no shore shows at its edge. */
  ground(cell: Cell): string | undefined {
    const biome = this.biomes.get(cell);
    if (biome || !this.inWorld(cell)) return biome;
    const around = neighbours(cell).flatMap((other) => this.biomes.get(other) ?? []);
    return around.includes("water") ? "water" : around[0];
  }

  private spreadRange(range: number): void {
    let edge = [...this.bases];
    for (let step = 0; step <= range; step++) {
      for (const cell of edge) this.inRange.add(cell);
      edge = [...new Set(edge.flatMap(neighbours))].filter((cell) => !this.inRange.has(cell));
    }
  }
}

function readRuns(runs: Run[]): Map<Cell, string> {
  return new Map(
    runs.flatMap(([q, r, letters]) => [...letters].map((each, east) => [cellOf([q + east, r]), each])),
  );
}
