import type { Point, Rect } from '../base/grid';
import { roll } from '../base/random';
import type { Themes } from '../level/furnishings';
import type { Layout } from '../level/layout';
import type { Painter } from './painter';
import { variantOf, type Piece, type Stage } from './piece';
import { cellsUnder, grown, pixelsOf, pointsIn, rect, TILE } from './pixels';
import { hasTop, isBuilding, isFace, isOverhung, isSolid, wallPartAt } from './wallShape';

const HALF = TILE / 2;
const TOPS = ['wall_top', 'wall_top_b'];
const CORES = ['wall_core', 'wall_core_vent', 'wall_core_hatch'];
const PIPE_ROWS = 0.14;
const LIGHT_EVERY = 4;

/** A faulty level may name a theme that there is not, and is still drawn. */
export function themeOf({ world: { themes }, layout }: Stage, outdoors: boolean): Themes[string] {
  return themes[outdoors ? 'street' : layout.plan.theme] ?? Object.values(themes)[0]!;
}

/** The face of the wall that stands on this tile. */
export function faceSprite(stage: Stage, foot: Point): string {
  const outdoors = isBuilding(stage.layout, foot);
  const { wallFace } = themeOf(stage, outdoors);
  // Only every third tile may differ, which leaves room for posters between.
  return variantOf(wallFace, foot.x % 3 === 0 ? 0.6 : 0, 'face', foot.x, foot.y);
}

/** Whether the wall that stands on this tile has a strip light under its top. */
export function hasLight(layout: Layout, at: Point): boolean {
  return at.x % LIGHT_EVERY === 2 && wallPartAt(layout, at.x, at.y) === 'lowerFace' && !isBuilding(layout, at);
}

function isCore(layout: Layout, x: number, y: number): boolean {
  // A top has two solid tiles under it, so this is a top with tops all round.
  for (let row = y - 1; row <= y + 3; row++)
    for (let column = x - 1; column <= x + 1; column++) if (!isSolid(layout, column, row)) return false;
  return !isBuilding(layout, { x, y });
}

/** Deep inside a wall the top sinks into a darker bed of ducts, which keeps the eye on the passages. */
function paintCore(painter: Painter, layout: Layout, { x, y }: Point): void {
  const [left, top] = [x * TILE, y * TILE];
  const name = roll('pipe', y) < PIPE_ROWS ? 'wall_core_pipe' : variantOf(CORES, 0.07, 'core', x, y);
  painter.sprite(name, left, top);
  if (!isCore(layout, x, y - 1)) painter.fill('ink', left, top, TILE, 2);
  if (!isCore(layout, x - 1, y)) painter.fill('ink', left, top, 2, TILE);
  if (!isCore(layout, x, y + 1)) painter.fill('steel-dark', left, top + TILE - 1, TILE, 1);
}

function paintRim(painter: Painter, layout: Layout, x: number, half: number): void {
  const [left, top] = [x * TILE, half * HALF];
  const isTown = (dx: number, dy: number): boolean => isBuilding(layout, { x: x + dx, y: (half + dy) >> 1 });
  const meetsTown = (dx: number, dy: number): boolean => isSolid(layout, x, half >> 1) && isTown(dx, dy);
  const ends = (dx: number, dy: number): boolean => !hasTop(layout, x + dx, half + dy) || meetsTown(dx, dy);
  const [up, down, west, east] = [ends(0, -1), ends(0, 1), ends(-1, 0), ends(1, 0)];
  if (up) painter.fill('steel-dark', left, top + 1, TILE, 1);
  if (west) painter.fill('steel-dark', left + 1, top, 1, HALF);
  if (east) painter.fill('steel-dark', left + TILE - 2, top, 1, HALF);
  if (down) painter.fill('steel-dark', left, top + HALF - 3, TILE, 1);
  if (down) painter.fill('steel', left, top + HALF - 2, TILE, 1);
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      if (!ends(dx, dy) || ends(dx, 0) || ends(0, dy)) continue;
      painter.fill('steel-dark', dx < 0 ? left : left + TILE - 2, dy < 0 ? top : top + HALF - 3, 2, dy < 0 ? 2 : 3);
      painter.fill('ink', dx < 0 ? left : left + TILE - 1, dy < 0 ? top : top + HALF - 1, 1, 1);
    }
  }
  if (up) painter.fill('ink', left, top, TILE, 1);
  if (down) painter.fill('ink', left, top + HALF - 1, TILE, 1);
  if (west) painter.fill('ink', left, top, 1, HALF);
  if (east) painter.fill('ink', left + TILE - 1, top, 1, HALF);
}

function paintTop(painter: Painter, layout: Layout, at: Point): void {
  if (isCore(layout, at.x, at.y)) {
    paintCore(painter, layout, at);
    return;
  }
  // The town's roofs are there already, each with its own outline.
  if (isBuilding(layout, at)) return;
  painter.sprite(variantOf(TOPS, 0.14, 'top', at.x, at.y), at.x * TILE, at.y * TILE);
  paintRim(painter, layout, at.x, 2 * at.y);
  paintRim(painter, layout, at.x, 2 * at.y + 1);
}

function paintFace(painter: Painter, stage: Stage, { x, y }: Point): void {
  const { layout } = stage;
  const [left, top] = [x * TILE, y * TILE];
  const foot = wallPartAt(layout, x, y) === 'upperFace' ? y + 1 : y;
  painter.within(pixelsOf({ x, y })).sprite(faceSprite(stage, { x, y: foot }), left, (foot - 1) * TILE);
  if (foot > y && hasLight(layout, { x, y: foot })) painter.sprite('wall_light', left + 2, top);

  const standsFurtherBack = (column: number): boolean => !isSolid(layout, column, foot);
  const standsNearer = (column: number): boolean => isSolid(layout, column, foot) && isSolid(layout, column, foot + 1);
  if (standsNearer(x - 1)) painter.shade(left, top, 4, TILE);
  if (standsFurtherBack(x + 1)) painter.shade(left + TILE - 4, top, 4, TILE);
  if (standsFurtherBack(x - 1) || !isSolid(layout, x - 1, y)) painter.fill('ink', left, top, 1, TILE);
  if (standsFurtherBack(x + 1) || !isSolid(layout, x + 1, y)) painter.fill('ink', left + TILE - 1, top, 1, TILE);
}

export function paintWall(painter: Painter, stage: Stage, at: Point): void {
  if (isFace(wallPartAt(stage.layout, at.x, at.y))) paintFace(painter, stage, at);
  else paintTop(painter, stage.layout, at);
}

/** What the walls to the north and west throw on an open tile. */
export function paintWallShadow(painter: Painter, layout: Layout, { x, y }: Point): void {
  const [left, top] = [x * TILE, y * TILE];
  if (isSolid(layout, x, y - 1)) painter.shade(left, top, TILE, 3);
  if (isSolid(layout, x - 1, y)) painter.shade(left, top, 4, TILE);
  if (isSolid(layout, x - 1, y - 1)) painter.shade(left, top, 4, 3);
}

/** The tops of thin walls, which hide the feet of those behind them. */
export function overhangsIn(layout: Layout, area: Rect): Piece[] {
  return pointsIn(cellsUnder(grown(area, 0, TILE)))
    .filter(({ x, y }) => isOverhung(layout, x, y))
    .map(({ x, y }) => {
      const bounds = rect(x * TILE, y * TILE + HALF, TILE, HALF);
      const paint = (painter: Painter): void => {
        painter.within(bounds).sprite(isBuilding(layout, { x, y: y + 1 }) ? 'roof' : 'wall_top', bounds.x, y * TILE);
        paintRim(painter, layout, x, 2 * y + 1);
      };
      return { bounds, depth: (y + 1) * TILE + 1, paint };
    });
}
