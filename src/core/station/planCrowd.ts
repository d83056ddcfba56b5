import { between, DIRECTIONS, indexOf, manhattan, neighbour, pointOf, type Point, type Rect } from '../base/grid';
import { memoByObject } from '../base/memo';
import { stream, type Stream } from '../base/random';
import { distanceField, walkDown, type DistanceField, type Terrain } from '../base/search';
import { TICKS_PER_SECOND, ticksOf } from '../base/units';
import { berthOf, shortestOf } from '../level/cars';
import { tileAt, type Layout } from '../level/layout';
import type { Timetable } from '../level/timetable';
import type { Site } from './state';

/** Where a commuter is at a time, counted in ticks from the moment that their round is tied to. */
export interface Waypoint extends Point {
  readonly time: number;
}

/** A walk that someone makes over and over: once for each train, or to and fro. */
export interface Round {
  readonly id: string;
  readonly role: 'boards' | 'leaves' | 'strolls';
  /** Times count from the opening of this platform's doors. */
  readonly timetable: Timetable | undefined;
  readonly waypoints: readonly Waypoint[];
  readonly bounds: Rect;
}

const MOST_ENTRANCES = 6;
const MOST_STROLLERS = 200;
const STROLL_TILES = 18;
const SCRAMBLE = { people: 36, leastTiles: 6 };
const STRAIGHT_ON = 0.75;
/** In tiles: enough to keep people out of single file, and little enough to fit through a gate. */
const OFF_CENTRE = 0.22;

function wander(draws: Stream, field: DistanceField, from: Point): Point[] {
  const path = walkDown(field, from, (ways, last) =>
    last && ways.includes(last) && draws.chance(STRAIGHT_ON) ? last : draws.pick(ways),
  );
  const [dx, dy] = [draws.fraction(), draws.fraction()].map((share) => (2 * share - 1) * OFF_CENTRE);
  return [from, ...(path ?? []).map(({ x, y }) => ({ x: x + dx!, y: y + dy! }))];
}

function timed(points: readonly Point[], from: number, ticksPerTile: number): Waypoint[] {
  let time = from;
  return points.map((point, i) => {
    const last = points[i - 1] ?? point;
    time += (Math.abs(point.x - last.x) + Math.abs(point.y - last.y)) * ticksPerTile;
    return { ...point, time };
  });
}

function boundsOf(points: readonly Point[]): Rect {
  const [x, y] = [Math.min(...points.map((p) => p.x)), Math.min(...points.map((p) => p.y))];
  return {
    x,
    y,
    width: Math.max(...points.map((p) => p.x)) - x + 1,
    height: Math.max(...points.map((p) => p.y)) - y + 1,
  };
}

function rider(
  draws: Stream,
  role: 'boards' | 'leaves',
  timetable: Timetable,
  way: DistanceField,
  pace: number,
): Waypoint[] {
  const { platform, dwell } = timetable;
  const door = draws.pick(berthOf(platform, shortestOf(platform)).doors);
  const inward = platform.side === 'up' ? 1 : -1;
  const inside = { x: door.centre - 0.5, y: door.tile.y - inward * 0.9 };
  const path = wander(draws, way, door.tile).slice(1);
  if (role === 'leaves')
    return timed([inside, { ...inside, y: door.tile.y }, ...path], draws.fraction() * dwell * 0.15, pace);

  // People queue beside the door and let the others off first.
  const queue = { x: inside.x + draws.pick([-0.6, 0.6]), y: door.tile.y + inward * draws.fraction() * 0.5 };
  const steps = timed([queue, { ...inside, y: door.tile.y }, inside], dwell * (0.2 + draws.fraction() * 0.3), pace);
  const approach = timed([...path.reverse(), queue], 0, pace);
  const early = approach.at(-1)!.time + ticksOf(draws.integer(1, 14));
  return [...approach.map((point) => ({ ...point, time: point.time - early })), ...steps];
}

function thereAndBack(path: readonly Point[], waitHere: number, waitThere: number, pace: number): Waypoint[] {
  const out = timed(path, waitHere, pace);
  return [{ ...path[0]!, time: 0 }, ...out, ...timed(path.toReversed(), out.at(-1)!.time + waitThere, pace)];
}

function stroller(draws: Stream, from: Point, way: DistanceField, pace: number): Waypoint[] {
  const path = wander(draws, way, from).slice(0, draws.integer(1, STROLL_TILES));
  return thereAndBack(path, ticksOf(draws.integer(2, 9)), ticksOf(draws.integer(1, 4)), pace);
}

/** Straight over a scramble crossing and back, from any kerb to any other. */
function scramblers(draws: Stream, layout: Layout, pace: () => number): Waypoint[][] {
  if (!layout.props.some(({ prop }) => prop === 'scrambleCrossing')) return [];
  const isOpen = (at: Point): boolean => layout.terrain.passage(indexOf(layout, at)) === 'open';
  const isCrossing = (at: Point): boolean => tileAt(layout, at) === 'crossing';
  const kerbs = layout.tiles
    .map((_, index) => pointOf(layout, index))
    .filter((at) => isOpen(at) && !isCrossing(at) && DIRECTIONS.some((way) => isCrossing(neighbour(at, way))));
  const isOver = (from: Point, to: Point): boolean =>
    manhattan(from, to) >= SCRAMBLE.leastTiles &&
    [0.2, 0.4, 0.6, 0.8]
      .map((share) => between(from, to, share))
      .every(({ x, y }) => isCrossing({ x: Math.round(x), y: Math.round(y) }));
  const pairs = kerbs.flatMap((from) => kerbs.filter((to) => isOver(from, to)).map((to) => [from, to] as const));
  return draws
    .shuffle(pairs)
    .slice(0, SCRAMBLE.people)
    .map(([from, to]) => {
      const aside = (2 * draws.fraction() - 1) * OFF_CENTRE;
      const path = [from, between(from, to, 0.5), to].map(({ x, y }) => ({ x: x + aside, y }));
      return thereAndBack(path, ticksOf(3 * draws.fraction()), ticksOf(2 * draws.fraction()), pace());
    });
}

/** A shortcut is the party's alone, even while its door is open. */
function publicWays({ terrain, shortcuts }: Layout): Terrain {
  const barred = new Set(shortcuts.flatMap(({ tiles }) => tiles.map((at) => indexOf(terrain, at))));
  return { ...terrain, passage: (index) => (barred.has(index) ? 'blocked' : terrain.passage(index)) };
}

/**
 * The crowd is a function of the clock, worked out once a visit and only if someone looks. It costs the rules
 * nothing a tick, and it cannot block the party.
 */
export const planCrowd = memoByObject(({ layout, timetables, world, seed, stage }: Site): readonly Round[] => {
  const { tilesPerSec, boardersPerTrain, leaversPerTrain, tilesPerStroller } = world.rules.crowd;
  const draws = stream(seed, 'crowd', stage);
  const entrances = layout.exits.length > 0 ? layout.exits.map(({ tiles }) => tiles) : [[layout.start]];
  const terrain = publicWays(layout);
  const ways = entrances.slice(0, MOST_ENTRANCES).map((tiles) => distanceField(terrain, tiles));
  const pace = (): number => TICKS_PER_SECOND / (tilesPerSec * (0.8 + draws.fraction() * 0.4));
  const rounds: Round[] = [];
  const add = (role: Round['role'], timetable: Timetable | undefined, waypoints: Waypoint[]): void =>
    void rounds.push({ id: String(rounds.length), role, timetable, waypoints, bounds: boundsOf(waypoints) });

  for (const timetable of timetables) {
    for (let i = 0; i < boardersPerTrain + leaversPerTrain; i++) {
      const role = i < boardersPerTrain ? 'boards' : 'leaves';
      add(role, timetable, rider(draws, role, timetable, draws.pick(ways), pace()));
    }
  }
  const floor = [...layout.tiles.keys()].filter(
    (index) => layout.tiles[index] === layout.ground[index] && terrain.passage(index) !== 'blocked',
  );
  const strollers = Math.min(MOST_STROLLERS, Math.floor(floor.length / tilesPerStroller));
  for (let i = 0; i < strollers; i++) {
    add('strolls', undefined, stroller(draws, pointOf(layout, draws.pick(floor)), draws.pick(ways), pace()));
  }
  for (const waypoints of scramblers(draws, layout, pace)) add('strolls', undefined, waypoints);
  return rounds;
});
