import { expect, it } from "vitest";
import { Camera } from "./camera";
import { cellAt, cellOf, centre, distance, MIDDLE } from "./hex";

const RADIUS = 60;

function phone(width = 360, height = 600) {
  return Object.assign(new Camera(RADIUS), { width, height });
}

function settle(camera, seconds) {
  let frames = 0;
  for (; camera.moving && frames < 1000; frames++) camera.advance(seconds);
  return frames * seconds;
}

function expectNear(point, wanted, within = 0.01) {
  expect(Math.hypot(point.x - wanted.x, point.y - wanted.y)).toBeLessThan(within);
}

it("keeps the point under the pointer while it zooms", () => {
  const [camera, pixel] = [phone(), { x: 40, y: 500 }];
  const point = camera.pointAt(pixel);
  camera.zoomBy(2, pixel);
  camera.advance(0.05);
  expectNear(camera.pixelOf(point), pixel);
  expect(settle(camera, 1 / 60)).toBeLessThan(1);
  expectNear(camera.pixelOf(point), pixel);
  expect(camera.scale).toBe(100);
});

it("adds up notches of the wheel that come faster than it zooms", () => {
  const camera = phone();
  camera.zoomBy(0.5);
  camera.zoomBy(0.5);
  camera.advance(Number.POSITIVE_INFINITY);
  expect([camera.scale, camera.moving]).toEqual([12.5, false]);
});

it.each([
  [360, 600],
  [800, 260],
])("shows the whole World from afar at %i × %i", (width, height) => {
  const camera = phone(width, height);
  camera.place({ x: 50, y: 9 }, { x: 0, y: 0 }, 1e-6);
  for (const pair of [
    [60, 0],
    [-60, 0],
    [0, 60],
    [0, -60],
  ]) {
    const { x, y } = camera.pixelOf(centre(cellOf(pair)));
    expect(x > 0 && x < width && y > 0 && y < height).toBe(true);
  }
});

it("comes to rest near the World however hard it is thrown", () => {
  const camera = phone();
  camera.coast({ x: 1e6, y: -3e5 });
  expect(settle(camera, 1 / 60)).toBeLessThan(4);
  expect(distance(cellAt(camera.middle), MIDDLE)).toBeLessThanOrEqual(RADIUS + 7);
});

it("coasts as far at any frame rate", () => {
  const [slow, fast] = [15, 120].map((rate) => {
    const camera = phone();
    camera.coast({ x: 900, y: 0 });
    settle(camera, 1 / rate);
    return camera.middle;
  });
  expect(slow.x).toBeLessThan(-4);
  expectNear(slow, fast, 0.05);
});

it("can bring a Cell of the World's edge clear of a sheet", () => {
  const [camera, edge, pixel] = [phone(), centre(cellOf([-30, 60])), { x: 180, y: 100 }];
  camera.flyTo(edge, pixel);
  settle(camera, 1 / 60);
  expectNear(camera.pixelOf(edge), pixel, 1);
});

it("ends a flight to where it may not go", () => {
  const camera = phone();
  camera.flyTo({ x: 500, y: 0 }, camera.middlePixel);
  expect(settle(camera, 1 / 60)).toBeLessThan(2);
});
