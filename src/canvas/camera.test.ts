import { expect, it } from 'vitest';
import { approach, cameraOn, leanOn } from './camera';

const view = { width: 320, height: 180 };
const map = { width: 100, height: 50 };

it('keeps the focus in the middle, in whole pixels', () => {
  expect(cameraOn({ x: 500.4, y: 400 }, view, map)).toEqual({ x: 340, y: 310, ...view });
});

it("stops at the map's edges, with room for the HUD and the exits", () => {
  expect(cameraOn({ x: 0, y: 0 }, view, map)).toMatchObject({ x: -16, y: -64 });
  expect(cameraOn({ x: 1600, y: 800 }, view, map)).toMatchObject({ x: 1616 - 320, y: 864 - 180 });
});

it('centres a map smaller than the view', () => {
  expect(cameraOn({ x: 5, y: 5 }, view, { width: 10, height: 5 })).toMatchObject({ x: -80, y: -50 });
});

it('leans towards the track, unless the view shows it anyway', () => {
  const tiles = [0, 1, 2].map((y) => ({ x: 0, y }));
  expect(leanOn({ side: 'up', tiles }, view)).toBe(-8);
  expect(leanOn({ side: 'down', tiles }, view)).toBe(36);
  expect(leanOn({ side: 'down', tiles }, { width: 390, height: 480 })).toBe(0);
  expect(leanOn(undefined, view)).toBe(0);
});

it('eases without overshooting', () => {
  expect([approach(0, 10, 3), approach(9, 10, 3), approach(0, -10, 3)]).toEqual([3, 10, -3]);
});
