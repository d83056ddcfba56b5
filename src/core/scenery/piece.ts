import type { Point, Rect } from '../base/grid';
import { hash, roll, type Label } from '../base/random';
import type { World } from '../level/catalogue';
import type { Layout } from '../level/layout';
import type { Timetable } from '../level/timetable';
import type { Art } from './art';
import type { Painter, SpriteOptions } from './painter';
import { rect } from './pixels';

/** What a station's looks are worked out from. */
export interface Stage {
  readonly art: Art;
  readonly world: World;
  readonly layout: Layout;
  readonly timetables: readonly Timetable[];
}

/** What the scenery reacts to in one frame. People are given by their place in tiles. */
export interface Moment {
  readonly tick: number;
  /** The leader first. */
  readonly party: readonly Point[];
  readonly commuters: readonly Point[];
  /** The gate that is shut in the leader's face. */
  readonly refusedAt: Point | undefined;
  /** The time of day at a tick, where there is one. */
  readonly clock: ((tick: number) => string) | undefined;
}

export const STILL: Moment = { tick: 0, party: [], commuters: [], refusedAt: undefined, clock: undefined };

/** Anything drawn over the ground. */
export interface Piece {
  readonly bounds: Rect;
  /** The pixel row that it stands on: lower on the screen is nearer. */
  readonly depth: number;
  readonly paint: (painter: Painter, moment: Moment) => void;
  readonly castShadow?: (painter: Painter) => void;
  /** The colour behind a sign's words. The leader shows through it, and no bubble covers it. */
  readonly face?: string;
  /** The leader must never be lost from sight. Followers would only blot the sign that is being read. */
  readonly isAlwaysSeen?: boolean;
  /** Where a tap on it sends the party. */
  readonly leadsTo?: Point;
}

/** The depth of what lies on the floor, under every shadow. */
export const FLAT = -1e6;
/** Added to the depth of what is above everyone's heads. */
export const OVERHEAD = 1e6;

/** A sprite that stands with the middle of its lower edge at `foot`. */
export function standing(art: Art, name: string, foot: Point, options?: SpriteOptions): Piece {
  const { width, height } = art.sprite(name);
  const [x, y] = [Math.round(foot.x - width / 2), Math.round(foot.y) - height];
  return {
    bounds: rect(x, y, width, height),
    depth: foot.y,
    paint: (painter) => painter.sprite(name, x, y, options),
    castShadow: (painter) => painter.shadowOf(name, x, y),
  };
}

export function anyOf<Item>(items: readonly Item[], ...labels: readonly Label[]): Item {
  return items[hash(...labels) % items.length]!;
}

/** The first is the plain one; the others turn up with the given chance between them. */
export function variantOf(names: readonly string[], chance: number, ...labels: readonly Label[]): string {
  return names.length > 1 && roll('variant', ...labels) < chance ? anyOf(names.slice(1), ...labels) : names[0]!;
}
