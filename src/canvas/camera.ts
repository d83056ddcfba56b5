import { clamp } from '../core/base/clamp';
import type { Point, Rect, Size } from '../core/base/grid';
import type { Platform } from '../core/level/layout';
import { TILE } from '../core/scenery/pixels';

/** How far past the map the camera may go: to show the exits' stairs, and to keep the party clear of the HUD. */
const BEYOND = { sides: TILE, top: 4 * TILE, bottom: 4 * TILE };
/** What a lean leaves between the leader and the edge that they move towards. The sign panel is at the bottom. */
const LEADER_MARGIN = { up: 82, down: 54 };
const TRAIN_AND_HUD = 3 * TILE + 30;

function follow(focus: number, view: number, map: number, before: number, after: number): number {
  if (map <= view) return Math.floor((map - view) / 2);
  return clamp(Math.round(focus) - (view >> 1), -before, map + after - view);
}

/** The world pixels in view: round the focus, within the map, and with a map smaller than the view in the middle. */
export function cameraOn(focus: Point, { width, height }: Size, mapTiles: Size): Rect {
  return {
    x: follow(focus.x, width, mapTiles.width * TILE, BEYOND.sides, BEYOND.sides),
    y: follow(focus.y, height, mapTiles.height * TILE, BEYOND.top, BEYOND.bottom),
    width,
    height,
  };
}

/** How far the camera looks towards the track. It is the same all over a platform, so walking never rocks it. */
export function leanOn(platform: Platform | undefined, view: Size): number {
  if (!platform) return 0;
  const depth = new Set(platform.tiles.map(({ y }) => y)).size * TILE;
  const half = view.height >> 1;
  const lean = Math.max(0, Math.min(depth + TRAIN_AND_HUD - half, half - LEADER_MARGIN[platform.side]));
  return platform.side === 'up' ? -lean : lean;
}

export function approach(value: number, goal: number, step: number): number {
  return clamp(goal, value - step, value + step);
}
