export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;

const OFFSETS: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function neighbour(from: Point, direction: Direction): Point {
  return { x: from.x + OFFSETS[direction].x, y: from.y + OFFSETS[direction].y };
}

/** The main direction from one point to another; a tie goes to the vertical. */
export function directionTo(from: Point, to: Point): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'right' : 'left';
  return to.y < from.y ? 'up' : 'down';
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function manhattan(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function inBounds(size: Size, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function inRect(rect: Rect, { x, y }: Point): boolean {
  return inBounds(rect, { x: x - rect.x, y: y - rect.y });
}

export function indexOf(size: Size, { x, y }: Point): number {
  return y * size.width + x;
}

export function pointOf(size: Size, index: number): Point {
  return { x: index % size.width, y: Math.floor(index / size.width) };
}
