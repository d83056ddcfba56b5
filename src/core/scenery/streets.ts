import { DIRECTIONS, indexOf, inRect, neighbour, OPPOSITE, type Direction, type Point, type Rect } from '../base/grid';
import { memoByObject } from '../base/memo';
import { tileAt, type Exit, type Layout } from '../level/layout';
import { isWalkable } from '../level/tiles';
import type { Painter } from './painter';
import { variantOf } from './piece';
import { bottomOf, cellsUnder, grown, overlap, pixelsOf, pointsIn, rect, rightOf, TILE } from './pixels';
import { isSolid } from './wallShape';

/** In tiles: what is left standing between a street's end and any floor beyond, which it must not seem to lead to. */
const SHORT_OF_FLOOR = 3;
/** In tiles: farther than any view reaches past the map's edge. */
const BEYOND_MAP = 32;

export function blockOf(tiles: readonly Point[]): Rect {
  const [xs, ys] = [tiles.map(({ x }) => x), tiles.map(({ y }) => y)];
  const least = (values: number[]): number => values.reduce((a, b) => Math.min(a, b));
  const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b));
  return rect(least(xs), least(ys), most(xs) - least(xs) + 1, most(ys) - least(ys) + 1);
}

export function rowBeyond(block: Rect, way: Direction): Rect {
  if (way === 'up' || way === 'down')
    return rect(block.x, way === 'up' ? block.y - 1 : bottomOf(block), block.width, 1);
  return rect(way === 'left' ? block.x - 1 : rightOf(block), block.y, 1, block.height);
}

/** The way out is where there is wall ahead and floor behind. */
export function wayOut(layout: Layout, { tiles }: Exit): Direction {
  const score = (way: Direction): number =>
    tiles.filter((at) => {
      const [ahead, behind] = [neighbour(at, way), tileAt(layout, neighbour(at, OPPOSITE[way]))];
      return isSolid(layout, ahead.x, ahead.y) && isWalkable(behind);
    }).length;
  return DIRECTIONS.reduce((best, way) => (score(way) > score(best) ? way : best));
}

export function isOutdoors(layout: Layout, at: Point): boolean {
  return layout.ground[indexOf(layout, at)] === 'pavement';
}

/** In tiles: the street that runs on from each exit on pavement, between the houses and off the map. */
export const streetsOn = memoByObject((layout: Layout): Rect[] =>
  layout.exits.flatMap((exit) => {
    if (!exit.tiles[0] || !isOutdoors(layout, exit.tiles[0])) return [];
    const way = wayOut(layout, exit);
    const inView = grown(rect(0, 0, layout.width, layout.height), BEYOND_MAP);
    const rows: Point[][] = [];
    for (let row = rowBeyond(blockOf(exit.tiles), way); inRect(inView, row); row = rowBeyond(row, way)) {
      if (!pointsIn(row).every(({ x, y }) => isSolid(layout, x, y))) {
        rows.splice(-SHORT_OF_FLOOR);
        break;
      }
      rows.push(pointsIn(row));
    }
    return rows.length > 0 ? [blockOf(rows.flat())] : [];
  }),
);

/** In shade, since nobody can walk there. */
export function paintStreets(painter: Painter, layout: Layout, paving: readonly string[]): void {
  for (const street of streetsOn(layout)) {
    const box = pixelsOf(street);
    for (const { x, y } of pointsIn(overlap(street, cellsUnder(painter.area))))
      painter.sprite(variantOf(paving, 0.3, 'floor', x, y), x * TILE, y * TILE);
    painter.shade(box.x, box.y, box.width, box.height);
  }
}
