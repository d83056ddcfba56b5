import { clamp } from '../base/clamp';
import type { Point } from '../base/grid';
import type { Ride } from '../journey/ride';
import type { World } from '../level/catalogue';
import { BENCHES, CARRIAGE, DOOR_WIDTH, DOORS, type Bench, type Side } from '../minigames/carriage/plan';
import { stopOf } from '../minigames/rightStop/trainRide';
import { stationBadge } from '../view/badges';
import type { Swap } from './art';
import type { Painter } from './painter';
import { namePanel } from './panels';
import { OVERHEAD, variantOf, type Piece } from './piece';
import { bottomOf, cellsUnder, pointsIn, rect, TILE } from './pixels';
import { PRIORITY_CLOTH, seatCloth, trimIn } from './upholstery';
import { isDark, landscapeOf, paintLandscape, paintStrip, VIEW_HEIGHT } from './windowView';

/** The floor of the carriage as its games show it, from above and without its roof. */
export const CABIN = rect(0, 0, CARRIAGE.width * TILE, CARRIAGE.height * TILE);
export const FAR_WALL = 32;
const NEAR_WALL = 13;
const DOOR = DOOR_WIDTH * TILE;
const LEAF = 14;
/** Of a landscape, left out above the windows. */
const SKY_ROWS = 6;
const BELLOWS = 15;
const PLATFORM_DEPTH = 3 * TILE;

export interface CabinLook {
  /** In pixels, to the right. */
  readonly travelled: number;
  /** How far ahead each side's platform begins, in pixels; it is alongside at 0. */
  readonly platformIn: Readonly<Partial<Record<Side, number>>>;
  /** From 0 to 1. */
  readonly doorsOpen: Readonly<Partial<Record<Side, number>>>;
  readonly marked: readonly Bench[];
}

function paintOutside(painter: Painter, world: World, ride: Ride, { travelled, platformIn }: CabinLook): void {
  const { area, art } = painter;
  const { station, line } = stopOf(ride);
  const landscape = landscapeOf(world, ride);
  painter.fill(isDark(landscape) ? 'night' : 'sky', area.x, area.y, area.width, -area.y);
  for (let y = 0; y < bottomOf(area); y += TILE) paintStrip(painter, 'ballast', 5 * y - travelled, y);
  for (let y = bottomOf(CABIN) + NEAR_WALL; y < bottomOf(area); y += 3 * TILE)
    paintStrip(painter, 'track', -travelled, y);
  // Once above the wall and once in its windows, which are too low to show the same view.
  const horizon = -FAR_WALL - VIEW_HEIGHT;
  const windows = painter.within(rect(0, -FAR_WALL, CABIN.width, FAR_WALL));
  paintLandscape(painter, landscape, travelled, horizon);
  paintLandscape(windows, landscape, travelled, -FAR_WALL - SKY_ROWS);

  const beside = (ahead: number, y: number, height: number): Painter =>
    painter.within(rect(area.x + ahead, y, area.width, height));
  if (platformIn.up !== undefined) {
    const { ja } = world.network.stations.get(station)!;
    const board = namePanel(art, { ja, ...stationBadge(world, station, [line]) });
    for (const y of [-VIEW_HEIGHT, horizon])
      paintStrip(beside(platformIn.up, y, VIEW_HEIGHT), 'view_platform', -travelled, y);
    board.paint(painter, platformIn.up + ((CABIN.width - board.width) >> 1), horizon + 5);
  }
  if (platformIn.down !== undefined) {
    const top = bottomOf(CABIN) + 7;
    const platform = beside(platformIn.down, top, PLATFORM_DEPTH);
    platform.fill('steel-soft', area.x, top, area.width, PLATFORM_DEPTH);
    platform.fill('steel-pale', area.x, top, area.width, 11);
    for (const y of [14, 18]) paintStrip(platform, 'cabin_sill', -travelled, top + y);
    platform.fill('slate', area.x, top + PLATFORM_DEPTH - 4, area.width, 4);
  }
}

function paintDoors(painter: Painter, { doorsOpen }: CabinLook, x: number, swap: Swap): void {
  const slid = (side: Side): number => Math.round(clamp(doorsOpen[side] ?? 0, 0, 1) * LEAF);
  const far = painter.within(rect(x + 2, -FAR_WALL, 2 * LEAF, FAR_WALL));
  far.sprite('cabin_door_far', x + 2 - slid('up'), 8 - FAR_WALL);
  far.sprite('cabin_door_far', x + TILE + slid('up'), 8 - FAR_WALL, { mirrored: true });
  painter.sprite('cabin_doorway', x, -FAR_WALL, { swap });
  for (const y of [0, bottomOf(CABIN) - 4]) paintStrip(painter.within(rect(x, y, DOOR, 4)), 'cabin_sill', x, y);
  painter.fill('steel', x, bottomOf(CABIN), DOOR, 7);
  const near = painter.within(rect(x, bottomOf(CABIN), DOOR, NEAR_WALL));
  near.sprite('cabin_door_near', x - slid('down'), bottomOf(CABIN));
  near.sprite('cabin_door_near', x + TILE + slid('down'), bottomOf(CABIN), { mirrored: true });
}

function paintBench(painter: Painter, bench: Bench, cloth: Swap, swap: Swap): void {
  const { side, seats } = bench;
  const [left, width] = [seats[0]!.x * TILE, seats.length * TILE];
  const top = side === 'up' ? -5 : bottomOf(CABIN) - TILE;
  if (side === 'up') painter.sprite(`cabin_wall_${seats.length}`, left, -FAR_WALL, { swap });
  for (const { x } of seats)
    painter.sprite(side === 'up' ? 'cabin_seat_far' : 'cabin_seat_near', x * TILE, top, { swap: cloth });
  if (side === 'up') painter.shade(left + 2, 14, width, 2);
}

/** The open ends, where the next carriages begin. */
function paintEnds(painter: Painter): void {
  const { area } = painter;
  for (const [x, width, wall] of [
    [area.x, -area.x, -3],
    [CABIN.width, area.width, CABIN.width],
  ] as const) {
    const end = painter.within(rect(x, -FAR_WALL, width, FAR_WALL + CABIN.height + NEAR_WALL));
    end.fill('night', x, -FAR_WALL, width, FAR_WALL + CABIN.height + NEAR_WALL);
    for (let fold = x - (x % 4); fold < x + width; fold += 4)
      end.fill('slate', fold, -FAR_WALL + 4, 2, FAR_WALL + CABIN.height + 4);
    end.fill('ink', wall, -FAR_WALL, 3, FAR_WALL + CABIN.height + NEAR_WALL);
    end.fill('steel-light', wall + 1, 1 - FAR_WALL, 1, FAR_WALL + CABIN.height + NEAR_WALL - 2);
    end.fill('ink', x, 2 * TILE - 3, width, TILE + 6);
    end.fill('steel', x, 2 * TILE - 2, width, TILE + 4);
  }
}

/** The next carriages keep their roofs, from under which commuters come. */
function paintRoofs(painter: Painter, swap: Swap): void {
  const { area } = painter;
  const [top, height] = [-FAR_WALL, FAR_WALL + CABIN.height + NEAR_WALL];
  for (const x of [-BELLOWS - area.width, CABIN.width + BELLOWS]) {
    const roof = painter.within(rect(x + 1, top + 1, area.width - 2, height - 1));
    painter.fill('ink', x, top, area.width, height);
    roof.fill('steel-light', x, top, area.width, height);
    for (let y = top + 8; y < CABIN.height; y += 12) roof.fill('steel-soft', x, y, area.width, 2);
    paintStrip(roof, 'cabin_wall_near', 0, bottomOf(CABIN), swap);
  }
}

/** Paints all that lies under people, and gives what stands among them. */
export function paintCabin(painter: Painter, world: World, ride: Ride, look: CabinLook): Piece[] {
  const colour = world.network.lines.get(stopOf(ride).line)?.colour;
  const [swap, cloth] = [trimIn(colour), seatCloth(colour)];
  const clothOf = (bench: Bench): Swap =>
    look.marked.some(({ seats }) => seats === bench.seats) ? PRIORITY_CLOTH : cloth;
  paintOutside(painter, world, ride, look);
  for (const { x, y } of pointsIn(cellsUnder(CABIN)))
    painter.sprite(variantOf(['carriage_floor_a', 'carriage_floor_b'], 0.4, x, y), x * TILE, y * TILE);
  paintEnds(painter);
  for (const bench of BENCHES) paintBench(painter, bench, clothOf(bench), swap);
  for (const door of DOORS) paintDoors(painter, look, door * TILE, swap);

  const roofs: Piece = { bounds: CABIN, depth: OVERHEAD, paint: (over) => paintRoofs(over, swap) };
  const benches = BENCHES.map((bench): Piece => {
    const { side, seats } = bench;
    const bounds = rect(seats[0]!.x * TILE, seats[0]!.y * TILE, seats.length * TILE, TILE);
    const paint: Piece['paint'] = (over) => {
      for (const { x } of side === 'down' ? seats : []) {
        over.sprite('cabin_seat_back', x * TILE, bottomOf(CABIN) - 5, { swap: clothOf(bench) });
        over.sprite('cabin_wall_near', x * TILE, bottomOf(CABIN), { swap });
      }
      for (const x of [bounds.x, bounds.x + bounds.width]) over.sprite('cabin_divider', x - 2, bounds.y - 6);
    };
    return { bounds, depth: bottomOf(bounds) + (side === 'up' ? -6 : 8), paint };
  });
  return [...benches, roofs];
}

/** Where someone on a seat is drawn, in tiles: on the near side, low behind the backrest. */
export function onSeat({ x, y }: Point): Point {
  return { x, y: y === 0 ? y : y + 0.2 };
}
