import { DIRECTIONS, indexOf, inRect, neighbour, type Direction, type Point } from '../base/grid';
import { tileAt, type Layout } from '../level/layout';
import type { Tile } from '../level/tiles';
import { isInBay } from './buses';
import { FLOOR_DETAIL, paintFloorDetail, paintLaying } from './floorDetail';
import { glazing } from './glaze';
import { markedDoors } from './liveries';
import type { Painter } from './painter';
import { variantOf, type Stage } from './piece';
import { cellsUnder, grown, pixelsOf, pointsIn, TILE } from './pixels';
import { paintStreets } from './streets';
import { paintTown } from './town';
import { paintWall, paintWallShadow, themeOf } from './walls';
import { isSolid } from './wallShape';

const KERBS: Readonly<Record<Direction, string>> = {
  up: 'kerb_top',
  down: 'kerb_bottom',
  left: 'kerb_left',
  right: 'kerb_right',
};
/** Paving runs on under these tiles, given so many tiles of it beside them. */
const JOINS_TACTILE: Partial<Record<Tile, number>> = { sign: 1, start: 2, gate: 2 };
// No road is wider, so a longer stretch of asphalt runs along it.
const WIDEST_ROAD = 12;
const RAILS_FROM_TOP = 13;

function isAsphalt(tile: Tile | undefined): boolean {
  return tile === 'road' || tile === 'crossing';
}

export function isRoad(layout: Layout, at: Point): boolean {
  const tile = tileAt(layout, at);
  // Such as a crossing's stripes, which need no island of their own.
  const isOnRoad = tile === 'prop' && DIRECTIONS.every((way) => isAsphalt(tileAt(layout, neighbour(at, way))));
  return isOnRoad || isAsphalt(tile) || (tile === 'track' && isInBay(layout, at));
}

function reach(from: Point, direction: Direction, holds: (at: Point) => boolean): number {
  let tiles = 0;
  for (let at = neighbour(from, direction); tiles < WIDEST_ROAD && holds(at); at = neighbour(at, direction)) tiles++;
  return tiles;
}

function paintRoad(painter: Painter, layout: Layout, at: Point): void {
  const { x, y } = pixelsOf(at);
  const [up = 0, down = 0, left = 0, right = 0] = DIRECTIONS.map((way) => reach(at, way, (p) => isRoad(layout, p)));
  const runsAcross = left + right >= up + down;
  const [before, after] = runsAcross ? [up, down] : [left, right];
  const isMiddle = before > 0 && before + after < WIDEST_ROAD && (before === after || before === after + 1);
  painter.sprite(variantOf(['road_a', 'road_b'], 0.3, at.x, at.y), x, y);
  if (tileAt(layout, at) === 'crossing') painter.sprite(runsAcross ? 'crossing_v' : 'crossing_h', x, y);
  else if (isMiddle && tileAt(layout, at) === 'road') painter.sprite(runsAcross ? 'road_line_h' : 'road_line_v', x, y);
  for (const way of DIRECTIONS) {
    const beside = neighbour(at, way);
    if (!isRoad(layout, beside) && !isSolid(layout, beside.x, beside.y)) painter.sprite(KERBS[way], x, y);
  }
}

function paintTrack(painter: Painter, layout: Layout, at: Point): void {
  const { x, y } = pixelsOf(at);
  const tile = painter.within(pixelsOf(at));
  const rowsAbove = reach(at, 'up', (p) => tileAt(layout, p) === 'track') % 3;
  tile.sprite(variantOf(['ballast', 'ballast_b'], 0.5, at.x, at.y), x, y);
  tile.sprite('track', x, y - rowsAbove * TILE + RAILS_FROM_TOP);
  if (tileAt(layout, neighbour(at, 'up')) !== 'track' && !isSolid(layout, at.x, at.y - 1))
    tile.sprite('platform_front', x, y);
}

function isTactile(layout: Layout, at: Point): boolean {
  const tile = tileAt(layout, at);
  const joined = (): number => DIRECTIONS.filter((way) => tileAt(layout, neighbour(at, way)) === 'tactile').length;
  return tile === 'tactile' || (tile !== undefined && tile in JOINS_TACTILE && joined() >= JOINS_TACTILE[tile]!);
}

/** Lines guide, and dots mark every end, bend and junction. */
function tactileSprite(layout: Layout, at: Point): string {
  const [up, down, left, right] = DIRECTIONS.map((way) => isTactile(layout, neighbour(at, way)));
  if (up && down && !left && !right) return 'tactile_line_v';
  return left && right && !up && !down ? 'tactile_line_h' : 'tactile_dot';
}

function plain(floors: readonly string[]): string[] {
  return floors.filter((name) => !FLOOR_DETAIL.test(name));
}

function paintFloor(painter: Painter, stage: Stage, at: Point): void {
  const { layout } = stage;
  const { x, y } = pixelsOf(at);
  const ground = layout.ground[indexOf(layout, at)];
  const theme = themeOf(stage, ground === 'pavement');
  const floors = ground === 'platform' ? theme.platformFloor : ground === 'accent' ? theme.accentFloor : theme.floor;
  painter.sprite(variantOf(plain(floors), 0.3, 'floor', at.x, at.y), x, y);
}

/** What guides people lies over all decoration. */
function paintFloorMarks(painter: Painter, layout: Layout, at: Point): void {
  const { x, y } = pixelsOf(at);
  const [tile, ground] = [tileAt(layout, at), layout.ground[indexOf(layout, at)]];
  if (isTactile(layout, at)) painter.sprite(tactileSprite(layout, at), x, y);
  if (ground === 'platform' && tileAt(layout, neighbour(at, 'up')) === 'track')
    painter.sprite(isInBay(layout, at) ? 'bus_bay_edge' : 'platform_edge', x, y);
  else if (ground === 'platform' && tileAt(layout, neighbour(at, 'down')) === 'track')
    painter.sprite('platform_edge_near', x, y);
  if (tile === 'sign') painter.sprite('decal_stand', x, y + 2);
}

function paintQueueMarks(painter: Painter, stage: Stage): void {
  const { layout } = stage;
  const inSight = grown(cellsUnder(painter.area), 1);
  for (const platform of layout.platforms) {
    const { side, tiles } = platform;
    for (const { centre, tile } of markedDoors(stage, platform)) {
      const behind = neighbour(tile, side === 'up' ? 'down' : 'up');
      if (!inRect(inSight, behind)) continue;
      if (tileAt(layout, behind) !== 'platform' || !tiles.some(({ y }) => y === behind.y)) continue;
      const [name, drop] = side === 'up' ? ['decal_queue', 1] : ['decal_queue_near', TILE - 6];
      painter.sprite(name, centre * TILE - TILE / 2, behind.y * TILE + drop);
    }
  }
}

function isFloor(layout: Layout, at: Point): boolean {
  return !isSolid(layout, at.x, at.y) && !isRoad(layout, at) && tileAt(layout, at) !== 'track';
}

/** Everything that nobody can walk behind and that never changes, for all of the painter's area. */
export function paintGround(painter: Painter, stage: Stage): void {
  const { layout } = stage;
  const tiles = pointsIn(cellsUnder(painter.area));
  const glaze = glazing(painter);
  for (const at of tiles) {
    if (!isFloor(layout, at)) continue;
    paintFloor(painter, stage, at);
    paintLaying(glaze, stage, at);
  }
  paintFloorDetail(painter, stage);
  paintTown(painter, layout);
  for (const at of tiles) {
    if (isSolid(layout, at.x, at.y)) {
      paintWall(painter, stage, at);
      continue;
    }
    if (isRoad(layout, at)) paintRoad(painter, layout, at);
    else if (tileAt(layout, at) === 'track') paintTrack(painter, layout, at);
    else paintFloorMarks(painter, layout, at);
    paintWallShadow(painter, layout, at);
  }
  paintStreets(painter, layout, plain(themeOf(stage, true).floor));
  paintQueueMarks(painter, stage);
}
