import { indexOf, type Point, type Rect } from '../base/grid';
import { hash, roll } from '../base/random';
import { tileAt, type Layout } from '../level/layout';
import { glazing } from './glaze';
import type { Painter } from './painter';
import { anyOf, type Stage } from './piece';
import { cellsUnder, grown, meet, pixelsOf, pointsIn, rect, TILE, wrap } from './pixels';
import { hasLight, themeOf } from './walls';
import { isSolid } from './wallShape';

/** Among a theme's floors, these are no tiles. */
export const FLOOR_DETAIL = /^(pattern|inlay)_/;
/** The darker course along walls. It hides the whole of a stud in a tile's middle, since half of one looks like an arrow. */
const BORDER = 12;
/** In tiles: each square of this side has at most one drain, hatch, gleam or inlay. */
const PLOT = 4;
const ODD_SLABS = 0.25;

function detailsOf(stage: Stage, kind: string): string[] {
  return themeOf(stage, false).floor.filter((name) => name.startsWith(kind));
}

/** A hall has a border along its walls and the theme's pattern inside that. A pavement has an odd slab here and there. */
export function paintLaying(glaze: Painter, stage: Stage, at: Point): void {
  const { layout } = stage;
  const tile = pixelsOf(at);
  const [pattern] = detailsOf(stage, 'pattern');
  const ground = layout.ground[indexOf(layout, at)];
  if (ground !== 'floor') {
    if (ground === 'pavement' && roll('slab', at.x, at.y) < ODD_SLABS)
      glaze.fill(anyOf(['white', 'ink'], at.x, at.y), tile.x, tile.y, TILE, TILE / 2);
    return;
  }
  const inset = (dx: number, dy: number): number => (isSolid(layout, at.x + dx, at.y + dy) ? BORDER : 0);
  const [left, top, right, bottom] = [inset(-1, 0), inset(0, -1), inset(1, 0), inset(0, 1)];
  const field = glaze.within(rect(tile.x + left, tile.y + top, TILE - left - right, TILE - top - bottom));
  if (left + top + right + bottom > 0) {
    glaze.fill('ink', tile.x, tile.y, TILE, TILE);
    field.fill('white', tile.x, tile.y, TILE, TILE);
  }
  if (!pattern) return;
  const { width, height } = glaze.art.sprite(pattern);
  field.sprite(pattern, tile.x - wrap(tile.x, width), tile.y - wrap(tile.y, height));
}

function paintPool(glaze: Painter, colour: string, box: Rect): void {
  if (!meet(box, glaze.area)) return;
  const { x, y, width, height } = box;
  for (let row = 0; row < height; row++) {
    const half = Math.round((width / 2) * Math.sqrt(1 - ((2 * row + 1) / height - 1) ** 2));
    glaze.fill(colour, x + width / 2 - half, y + row, 2 * half, 1);
  }
}

function isBare(layout: Layout, tiles: Rect, ground: string | undefined): boolean {
  return pointsIn(tiles).every((at) => tileAt(layout, at) === ground);
}

function paintPlot(glaze: Painter, stage: Stage, plot: Point): void {
  const { layout } = stage;
  const draw = hash('plot', plot.x, plot.y);
  const at = { x: plot.x * PLOT + (draw % 3), y: plot.y * PLOT + ((draw >>> 4) % 3) };
  const ground = tileAt(layout, at);
  const choices = {
    floor: ['floor_gleam', 'floor_gleam', 'floor_drain', 'floor_hatch', ...detailsOf(stage, 'inlay')],
    platform: ['floor_drain', 'floor_gleam'],
    pavement: ['floor_manhole', 'floor_drain'],
  };
  if (ground !== 'floor' && ground !== 'platform' && ground !== 'pavement') return;
  const name = anyOf(choices[ground], plot.x, plot.y);
  const { width, height } = glaze.art.sprite(name);
  const box = rect(at.x * TILE + 1, at.y * TILE + 2, width, height);
  if (!isBare(layout, cellsUnder(box), ground)) return;
  // A second coat makes a mask's tones deep enough to show on a pattern.
  for (let coat = 0; coat < 2; coat++) glaze.sprite(name, box.x, box.y);
}

/** Flat things and light, which point nowhere. It may spill onto walls, roads and tracks, so paint those afterwards. */
export function paintFloorDetail(painter: Painter, stage: Stage): void {
  const { layout, world } = stage;
  const glaze = glazing(painter);
  const around = grown(cellsUnder(painter.area), 2);
  for (const plot of pointsIn(cellsUnder(painter.area, PLOT * TILE))) paintPlot(glaze, stage, plot);
  for (const at of pointsIn(around))
    if (hasLight(layout, at)) paintPool(glaze, 'white', rect(at.x * TILE - 10, (at.y + 1) * TILE - 6, 36, 24));
  for (const { at } of [...layout.facilities, ...layout.machines])
    glaze.sprite('floor_gleam', at.x * TILE - 6, at.y * TILE + 9);
  for (const placed of layout.props) {
    if (!meet(placed, around) || world.props[placed.prop]!.flat) continue;
    const { x, y, width, height } = pixelsOf(placed);
    paintPool(glaze, 'ink', rect(x - 2, y + height - 9, width + 8, 14));
  }
}
