import { inRect, samePoint, type Point, type Rect } from '../core/base/grid';
import { signAt, tileAt, type Layout } from '../core/level/layout';
import { isWalkable } from '../core/level/tiles';
import type { Piece } from '../core/scenery/piece';
import { grown, pixelsOf, pointsIn, rect, TILE } from '../core/scenery/pixels';

/** In CSS pixels. */
const LEAST_TAP_AREA = 44;
const NEAREST_FLOOR_TILES = 2;

interface Target {
  readonly box: Rect;
  readonly tile: Point;
}

type Tappable = Pick<Piece, 'bounds' | 'leadsTo'>;

function targetsOf(layout: Layout, pieces: readonly Tappable[]): Target[] {
  const doors = layout.platforms.flatMap(({ doors: each, rails }) =>
    each.map(({ centre, tile }) => ({ box: pixelsOf(rect(centre - 0.5, rails.y, 1, rails.height)), tile })),
  );
  return [
    ...layout.signs.map(({ at }) => ({ box: pixelsOf(at), tile: at })),
    ...pieces.flatMap(({ bounds, leadsTo }) => (leadsTo ? [{ box: bounds, tile: leadsTo }] : [])),
    ...doors,
  ];
}

function distanceTo({ x, y, width, height }: Rect, at: Point): number {
  return Math.hypot(Math.max(x - at.x, 0, at.x - x - width), Math.max(y - at.y, 0, at.y - y - height));
}

function nearest(targets: readonly Target[], at: Point): Point | undefined {
  return targets.toSorted((a, b) => distanceTo(a.box, at) - distanceTo(b.box, at))[0]?.tile;
}

/**
 * The tile that a tap on a world pixel asks for, where a world pixel is `zoom` CSS pixels. The sign that the leader
 * stands at lets taps through, since it can cover all the way ahead.
 */
export function tapTarget(
  layout: Layout,
  pieces: readonly Tappable[],
  at: Point,
  zoom: number,
  leader?: Point,
): Point | undefined {
  const isRead = ({ leadsTo }: Tappable): boolean =>
    Boolean(leader && leadsTo && samePoint(leadsTo, leader) && signAt(layout, leader));
  const least = LEAST_TAP_AREA / zoom;
  const padding = (side: number): number => Math.max(0, least - side) / 2;
  const others = pieces.filter((piece) => !isRead(piece));
  const hit = targetsOf(layout, others).filter(({ box }) =>
    inRect(grown(box, padding(box.width), padding(box.height)), at),
  );
  const tapped = { x: Math.floor(at.x / TILE), y: Math.floor(at.y / TILE) };
  if (hit.length === 0 && isWalkable(tileAt(layout, tapped))) return tapped;
  const floor = pointsIn(grown({ ...tapped, width: 1, height: 1 }, NEAREST_FLOOR_TILES))
    .filter((tile) => isWalkable(tileAt(layout, tile)))
    .map((tile) => ({ box: pixelsOf(tile), tile }));
  // A wall's face belongs to the room in front of it, though the room behind may be nearer.
  const inFront = floor.filter(({ tile }) => tile.x === tapped.x && tile.y > tapped.y);
  return nearest(hit, at) ?? nearest(tileAt(layout, tapped) === 'wall' ? inFront : [], at) ?? nearest(floor, at);
}
