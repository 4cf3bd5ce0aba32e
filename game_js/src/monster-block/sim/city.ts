/** A shared link promises its city for ever: a different generator needs a new version and new block names. */

import type { Tuning } from "#data";
import { createExactRandom, type ExactRandom } from "../../shared/deterministic/random";
import type { Building, Car, Point } from "./types";

const CITY_VERSION = 1;

export const GRID = 4;
const CARS = 12;
const TRIPO_CARS = 3;
const PLAN_STEPS = 10;
/** From the widest building's wall to the middle of a parked car. */
const KERB = 0.8;
/** How far along its street a car may park from the middle of a plot. */
const PARKING_SPREAD = 1.2;

type City = Tuning["city"];

/** The kerb beside one plot. Avenues count 0 to 4 and plots 0 to 3, from the negative side. */
interface ParkingSpot {
  alongZ: boolean;
  avenue: number;
  plot: number;
  side: number;
  shift: number;
}

/** Just ahead of the start, on the side that the camera sees. */
const FIRST_SPOT: ParkingSpot = { alongZ: true, avenue: 2, plot: 3, side: -1, shift: -1 };

export function startOf(city: City): Point {
  return { x: 0, z: city.spacing };
}

export function createCity(city: City, block: string): { buildings: Building[]; cars: Car[] } {
  // Separate generators, so that tuning one part never reshuffles another.
  const diceFor = (part: string): ExactRandom => createExactRandom(`${CITY_VERSION}:${part}:${block}`);
  return {
    buildings: createBuildings(city, diceFor("floors"), diceFor("plans")),
    cars: parkCars(city, diceFor("cars")),
  };
}

function hundredths(value: number): number {
  return Math.round(value * 100) / 100;
}

export function heightOf(city: City, floors: number): number {
  return hundredths(floors * city.floorHeight);
}

function plotCentre(city: City, plot: number): number {
  return hundredths((plot - (GRID - 1) / 2) * city.spacing);
}

/** Floors are dealt from an even deck, so that every day's city is the same amount of work. */
function createBuildings(city: City, floorDice: ExactRandom, planDice: ExactRandom): Building[] {
  const count = GRID * GRID;
  const kinds = city.maxFloors - city.minFloors + 1;
  const deck = Array.from({ length: count }, (_, card) => Math.floor(((card + 0.5) * kinds) / count));
  const side = (): number =>
    hundredths(city.minPlan + ((city.maxPlan - city.minPlan) * planDice.below(PLAN_STEPS + 1)) / PLAN_STEPS);
  return floorDice.shuffled(deck).map((extraFloors, id) => {
    const floors = city.minFloors + extraFloors;
    return {
      id,
      x: plotCentre(city, id % GRID),
      z: plotCentre(city, Math.floor(id / GRID)),
      width: side(),
      depth: side(),
      height: heightOf(city, floors),
      floors,
      maxHealth: floors + 1,
      health: floors + 1,
      look: planDice.bits(),
    };
  });
}

function parkCars(city: City, random: ExactRandom): Car[] {
  const spots: ParkingSpot[] = [];
  for (const alongZ of [true, false]) {
    for (let avenue = 0; avenue <= GRID; avenue++) {
      for (let plot = 0; plot < GRID; plot++) {
        if (alongZ && avenue === FIRST_SPOT.avenue && plot === FIRST_SPOT.plot) continue;
        spots.push({ alongZ, avenue, plot, side: random.below(2) * 2 - 1, shift: random.below(9) / 4 - 1 });
      }
    }
  }
  return [FIRST_SPOT, ...random.shuffled(spots)].slice(0, CARS).map((spot, id) => {
    const kerb = (city.spacing - city.maxPlan) / 2 - KERB;
    const across = hundredths((spot.avenue - GRID / 2) * city.spacing + spot.side * kerb);
    const along = hundredths(plotCentre(city, spot.plot) + spot.shift * PARKING_SPREAD);
    return {
      id,
      state: "parked",
      x: spot.alongZ ? across : along,
      z: spot.alongZ ? along : across,
      // Traffic keeps to the right.
      heading: spot.alongZ ? { x: 0, z: -spot.side } : { x: spot.side, z: 0 },
      tripo: id < TRIPO_CARS,
      look: random.bits(),
      since: 0,
    };
  });
}
