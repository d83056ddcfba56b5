import { clamp } from '../base/clamp';
import { neighbour, type Point, type Rect } from '../base/grid';
import { say } from '../language/phrases';
import type { Platform, Sign } from '../level/layout';
import { boundOf, sayStations } from '../level/trains';
import { towards } from '../network/towards';
import { isRoad } from './ground';
import { boardPanel, textPanel, type Panel } from './panels';
import { OVERHEAD, type Piece, type Stage } from './piece';
import { bottomOf, cellsUnder, grown, overlap, pixelsOf, pointsIn, rect, rightOf, TILE } from './pixels';
import { isOutdoors } from './streets';
import { isSolid } from './wallShape';

/** Outdoors there is no ceiling, and what would hang stands on `posts`. */
type Mount = 'wall' | 'ceiling' | 'stand' | 'posts';

/** A panel, and where it would like the middle of its lower edge to be. */
export interface SignRequest {
  readonly panel: Panel;
  readonly foot: Point;
  readonly mount: Mount;
  readonly leadsTo: Point | undefined;
  /** A platform's sign may hang anywhere along this. */
  readonly span?: Rect;
}

/** How far above its tile a sign ends, so that the head of someone who reads it stays clear. */
export const HEADROOM = 11;
const ROD = 6;
const FIXING_INSET = 5;
/** A platform has no room for a higher sign, which then names only the nearer station. */
const TWO_ROWS = 28;
const WORSE_THAN_FURNITURE = 50;
/** As bad as covering so many pixels of another sign. */
const POST_ON_ROAD = 60;
const CELL = 128;
const PLATFORM_FOR_TWO_SIGNS = 28;

function requestFor(stage: Stage, { at, style, rows, board }: Sign): SignRequest[] {
  if (style === 'label') return [];
  const timetables = board.flatMap((id) => stage.timetables.find(({ platform }) => platform.plan.id === id) ?? []);
  const panel = style === 'board' ? boardPanel(stage, timetables) : textPanel(stage, rows, style);
  const behind = neighbour(at, 'up');
  const high = isOutdoors(stage.layout, at) ? 'posts' : 'ceiling';
  const mount = isSolid(stage.layout, behind.x, behind.y) ? 'wall' : style === 'notice' ? 'stand' : high;
  const { x, y } = pixelsOf(at);
  return [{ panel, foot: { x: x + TILE / 2, y: y - HEADROOM }, mount, leadsTo: at }];
}

/** They hang behind the waiting passengers, staggered between the two sides of an island. */
function platformRequests(stage: Stage, { plan, rails, side, doors }: Platform): SignRequest[] {
  const { world, layout } = stage;
  // A bay has its pole instead.
  if (plan.isBay) return [];
  const bound = boundOf(world.network, layout.plan.station, plan);
  const signed = stage.timetables.find(({ platform }) => platform.plan.id === plan.id)?.toward;
  const ahead = bound ? (signed ?? towards(world.network, bound)) : [];
  const panelFor = (stations: typeof ahead): Panel => {
    const ja = `${say(world.lexicon, 'track', [plan.track])} ${bound ? sayStations(world, 'toward', stations) : ''}`;
    return textPanel(stage, [{ ja, arrow: side, leads: [plan.id] }], 'guide');
  };
  const full = panelFor(ahead);
  const panel = full.height <= TWO_ROWS ? full : panelFor(ahead.slice(0, 1));
  const [first, last] = [doors[0]!.centre, doors.at(-1)!.centre];
  const both = side === 'up' ? [0.15, 0.65] : [0.35, 0.85];
  const shares = last - first >= PLATFORM_FOR_TWO_SIGNS ? both : [side === 'up' ? 0.25 : 0.75];
  const y = side === 'up' ? (bottomOf(rails) + 1) * TILE + 2 + panel.height : (rails.y - 1) * TILE - HEADROOM;
  return shares.map((share) => ({
    panel,
    foot: { x: (first + (last - first) * share) * TILE, y },
    mount: 'ceiling',
    leadsTo: undefined,
    span: pixelsOf(rails),
  }));
}

/** Remembers the space that is taken, by coarse squares so that a huge map costs no more for each sign. */
function createSpace(): { take: (box: Rect) => void; free: (box: Rect) => void; clash: (box: Rect) => number } {
  const taken = new Map<string, Set<Rect>>();
  const cellsOf = (box: Rect): Set<Rect>[] =>
    pointsIn(cellsUnder(box, CELL)).map(({ x, y }) => {
      const key = `${x},${y}`;
      return taken.get(key) ?? taken.set(key, new Set()).get(key)!;
    });
  return {
    take: (box) => cellsOf(box).forEach((cell) => cell.add(box)),
    free: (box) => cellsOf(box).forEach((cell) => cell.delete(box)),
    clash: (box) =>
      [...new Set(cellsOf(box).flatMap((cell) => [...cell]))]
        .map((other) => overlap(box, other))
        .reduce((sum, { width, height }) => sum + width * height, 0),
  };
}

/** Slides a sign sideways, though never off its tile, and up or down if it must, to keep clear of the others. */
function findPlace({ panel, foot, leadsTo, span }: SignRequest, clash: (box: Rect) => number, mapWidth: number): Rect {
  const [left, right] = span ? [span.x, rightOf(span)] : [0, mapWidth];
  const wanted = rect(
    clamp(Math.round(foot.x - panel.width / 2), left, right - panel.width),
    foot.y - panel.height,
    panel.width,
    panel.height,
  );
  if (clash(grown(wanted, 1)) === 0) return wanted;
  const slides = leadsTo ? Math.max(0, Math.floor((panel.width - TILE) / 8)) : span ? span.width / 4 : 24;
  let best = { box: wanted, cost: Infinity };
  for (const lift of leadsTo ? [0, 8, 16, 24] : span ? [0, -6] : [0]) {
    for (let slide = -slides; slide <= slides; slide++) {
      const box = { ...wanted, x: wanted.x + 4 * slide, y: wanted.y - lift };
      const outside = Math.max(0, left - box.x, rightOf(box) - right) * box.height;
      if (span && outside > 0 && slide !== 0) continue;
      const cost = clash(grown(box, 1)) + outside + 2 * Math.abs(slide) + 12 * Math.abs(lift);
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}

function fixingsOf(box: Rect): number[] {
  return [box.x + FIXING_INSET, rightOf(box) - FIXING_INSET - 4];
}

function signPiece({ panel, foot, mount, leadsTo, span }: SignRequest, box: Rect): Piece[] {
  const floor = foot.y + HEADROOM;
  const paintLegs: Piece['paint'] = (painter) => {
    for (const x of fixingsOf(box)) {
      for (let y = bottomOf(box); y < foot.y; y += 8) painter.sprite('sign_leg', x, y);
      painter.sprite('sign_leg', x, foot.y);
    }
  };
  const paint: Piece['paint'] = (painter, moment) => {
    if (mount === 'ceiling') for (const x of fixingsOf(box)) painter.sprite('sign_rod', x, box.y - ROD);
    if (mount === 'stand') paintLegs(painter, moment);
    panel.paint(painter, box.x, box.y, moment);
  };
  const castShadow: Piece['castShadow'] = (painter) => {
    if (mount === 'wall') painter.shade(box.x + 2, box.y + 2, box.width, box.height);
    else painter.shade(box.x + 4, floor - 1, box.width - 2, 3);
  };
  // A platform's sign is painted first, so that its rods cross no other sign's words.
  const depth = mount === 'ceiling' || mount === 'posts' ? OVERHEAD + (span ? 0 : floor) : floor + 2;
  const board = { bounds: box, depth, paint, castShadow, face: panel.face, ...(leadsTo && { leadsTo }) };
  // People pass in front of posts, but no tree may hide the words on them.
  return mount === 'posts' ? [board, { bounds: box, depth: floor + 2, paint: paintLegs }] : [board];
}

/**
 * The layout's signs, any `others`, and those over the platforms, kept clear of each other and of `obstacles`. Those
 * over the platforms are free to move, so they also keep off the `furniture` where they can.
 */
export function signPieces(
  stage: Stage,
  others: readonly SignRequest[],
  obstacles: readonly Rect[],
  furniture: readonly Rect[],
): Piece[] {
  const { layout } = stage;
  const [space, furnished] = [createSpace(), createSpace()];
  for (const box of furniture) furnished.take(box);
  for (const box of obstacles) space.take(box);
  for (const { at } of layout.signs) space.take(pixelsOf(at));
  const requests = [
    ...others,
    ...layout.signs.flatMap((sign) => requestFor(stage, sign)),
    ...layout.platforms.flatMap((platform) => platformRequests(stage, platform)),
  ];
  const settle = (request: SignRequest): Rect => {
    const y = Math.floor((request.foot.y + HEADROOM) / TILE);
    const postsOnRoad = (box: Rect): number =>
      fixingsOf(box).filter((x) => request.mount === 'posts' && isRoad(layout, { x: Math.floor(x / TILE), y })).length;
    const clash = (box: Rect): number =>
      request.span
        ? WORSE_THAN_FURNITURE * space.clash(box) + furnished.clash(box)
        : space.clash(box) + POST_ON_ROAD * postsOnRoad(box);
    const box = findPlace(request, clash, layout.width * TILE);
    space.take(box);
    return box;
  };
  // On a second round the first signs can make way for those that came after them.
  return requests.map(settle).flatMap((box, index) => {
    space.free(box);
    return signPiece(requests[index]!, settle(requests[index]!));
  });
}
