import { inRect, type Point, type Rect } from '../base/grid';
import { hash } from '../base/random';
import type { Layout } from '../level/layout';
import { cellsUnder, pointsIn, rect } from './pixels';
import { streetsOn } from './streets';
import { isBuilding, wallPartAt } from './wallShape';

/** No lot crosses the edge of a block, so any part of the town can be worked out alone. */
const BLOCK = 12;
const WIDTHS = [3, 3, 4, 4, 5];
const DEPTHS = [3, 3, 4];

function lotsOfBlock(layout: Layout, block: Rect): Rect[] {
  const lots: Rect[] = [];
  const streets = streetsOn(layout);
  const isFree = (at: Point): boolean =>
    inRect(block, at) &&
    isBuilding(layout, at) &&
    wallPartAt(layout, at.x, at.y) === 'top' &&
    !streets.some((street) => inRect(street, at)) &&
    !lots.some((lot) => inRect(lot, at));
  // A lot takes one tile more rather than leave a sliver.
  const extent = (wanted: number, fits: (offset: number) => boolean): number => {
    let room = 1;
    while (room < wanted + 2 && fits(room)) room++;
    return room === wanted + 2 ? wanted : room;
  };
  for (const { x, y } of pointsIn(block)) {
    if (!isFree({ x, y })) continue;
    const pick = (sizes: readonly number[]): number => sizes[hash('lot', x, y) % sizes.length]!;
    const width = extent(pick(WIDTHS), (offset) => isFree({ x: x + offset, y }));
    const depth = extent(pick(DEPTHS), (offset) => pointsIn(rect(x, y + offset, width, 1)).every(isFree));
    lots.push(rect(x, y, width, depth));
  }
  return lots;
}

/** Cuts the town's roofs in and near some tiles into plots of one building each. */
export function lotsNear(layout: Layout, tiles: Rect): Rect[] {
  return pointsIn(cellsUnder(tiles, BLOCK)).flatMap(({ x, y }) =>
    lotsOfBlock(layout, rect(x * BLOCK, y * BLOCK, BLOCK, BLOCK)),
  );
}
