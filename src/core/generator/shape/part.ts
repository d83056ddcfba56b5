import { neighbour, type Direction, type Point, type Rect } from '../../base/grid';
import type { MachineKind } from '../../level/tiles';
import type { OperatorId } from '../../network/types';

export type HallKind = 'hall' | 'street';
export type LinkKind = 'passage' | 'stairs' | 'escalators' | 'alley' | 'crossing';
type AreaKind = HallKind | LinkKind | 'gates' | 'platform' | 'median' | 'track' | 'exit';

export interface Area extends Rect {
  readonly kind: AreaKind;
  /** The way that one walks through it, coming from the start. */
  readonly heading: Direction;
  /** Whose gates it lies behind. */
  readonly operator?: OperatorId;
}

export const ROAD_ROWS = 4;

/** What takes up a stretch of a hall's north wall. */
export type Frontage = 'facilities' | 'closed' | 'bargain' | 'shop' | 'landmark' | 'poster';

export type Feature =
  | { readonly kind: 'platform' | 'islandSide' | 'track' | 'exit'; readonly id: string }
  | { readonly kind: 'board'; readonly ids: readonly string[] }
  | { readonly kind: 'machine'; readonly machine: MachineKind }
  | { readonly kind: 'start' | Frontage };

export type Mark = Feature & { readonly at: Point };

/** A straight stretch of the walking line. Together the ways form a tree. */
export type Way = readonly [Point, Point];

export interface Shape {
  readonly areas: readonly Area[];
  readonly ways: readonly Way[];
  readonly marks: readonly Mark[];
}

/** A shape that is entered at the origin, and has nothing behind that tile. */
export interface Part extends Shape {
  readonly heading: Direction;
}

/** A part that is yet to learn which way it will face. */
export type Branch = (heading: Direction) => Part;

export const ORIGIN: Point = { x: 0, y: 0 };

export function isVertical(heading: Direction): heading is 'up' | 'down' {
  return heading === 'up' || heading === 'down';
}

/** The tile `steps` from the origin. `across` is its x on a vertical heading and its y on a horizontal one. */
export function along(heading: Direction, steps: number, across = 0): Point {
  const unit = neighbour(ORIGIN, heading);
  return isVertical(heading) ? { x: across, y: unit.y * steps } : { x: unit.x * steps, y: across };
}

type Span = readonly [number, number];

/** Both ends of each span are included. */
export function area(kind: AreaKind, heading: Direction, steps: Span, across: Span): Area {
  const [a, b] = [along(heading, steps[0], across[0]), along(heading, steps[1], across[1])];
  const [width, height] = [Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1];
  return { kind, heading, x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

/** How many steps along a heading a rectangle's first and last tiles lie. */
export function stepsOf({ x, y, width, height }: Rect, heading: Direction): Span {
  const [low, high] = isVertical(heading) ? [y, y + height - 1] : [x, x + width - 1];
  return heading === 'down' || heading === 'right' ? [low, high] : [-high, -low];
}

export function shift({ areas, ways, marks }: Shape, by: Point): Shape {
  const moved = ({ x, y }: Point): Point => ({ x: x + by.x, y: y + by.y });
  return {
    areas: areas.map((one) => ({ ...one, x: one.x + by.x, y: one.y + by.y })),
    ways: ways.map(([from, to]) => [moved(from), moved(to)]),
    marks: marks.map((mark) => ({ ...mark, at: moved(mark.at) })),
  };
}

export function join(shapes: readonly Partial<Shape>[]): Shape {
  const all = { areas: [] as Area[], ways: [] as Way[], marks: [] as Mark[] };
  for (const { areas = [], ways = [], marks = [] } of shapes) {
    all.areas.push(...areas);
    all.ways.push(...ways);
    all.marks.push(...marks);
  }
  return all;
}

/** The thinnest wall that is crossed on a heading: an east-west wall needs room for its face. */
export function wallAcross(heading: Direction): number {
  return isVertical(heading) ? 3 : 1;
}

/** How far `next` must move along a heading to have a wall between itself and all of `placed`. */
export function clearance(placed: readonly Rect[], next: readonly Rect[], heading: Direction): number {
  const sideways = isVertical(heading) ? 'right' : 'down';
  let steps = -Infinity;
  for (const fixed of placed) {
    const [low, high] = stepsOf(fixed, sideways);
    const beyond = stepsOf(fixed, heading)[1] + wallAcross(heading) + 1;
    for (const moving of next) {
      const [from, to] = stepsOf(moving, sideways);
      if (from - high <= wallAcross(sideways) && low - to <= wallAcross(sideways))
        steps = Math.max(steps, beyond - stepsOf(moving, heading)[0]);
    }
  }
  return steps;
}
