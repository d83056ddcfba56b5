import type { Point, Rect } from '../base/grid';
import { footOf } from './people';
import { OVERHEAD, type Piece } from './piece';
import { grown, meet, rect, TILE } from './pixels';

export interface Speaker {
  readonly pose: Point;
  readonly bubble: string | undefined;
}

interface Spot extends Point {
  /** Where the tail leaves the bubble, and the way that it points. */
  readonly tail: Point;
  readonly toward: Point;
}

const BOB_TICKS = 24;
/** A bubble's sprite down to its lower edge, under which its own tail hangs. */
const BODY = 13;
const TAIL = 3;
/** From the middle of a person's feet, the best first: above, to the left, to the right and below. */
const SPOTS: readonly Spot[] = [
  { x: -8, y: -38, tail: { x: 7, y: 12 }, toward: { x: 0, y: 1 } },
  { x: -26, y: -23, tail: { x: 15, y: 6 }, toward: { x: 1, y: 0 } },
  { x: 10, y: -23, tail: { x: 0, y: 6 }, toward: { x: -1, y: 0 } },
  { x: -8, y: 4, tail: { x: 7, y: 0 }, toward: { x: 0, y: -1 } },
];

function boxAt({ x, y }: Spot, over: Point): Rect {
  const foot = footOf(over);
  return rect(foot.x + x, foot.y + y, TILE, BODY);
}

export function bubblePiece(subject: string, over: Point, spot = SPOTS[0]!): Piece {
  const bounds = boxAt(spot, over);
  const paint: Piece['paint'] = (painter, { tick }) => {
    const [x, y] = [bounds.x, bounds.y - (Math.floor(tick / BOB_TICKS) % 2)];
    const isAbove = spot === SPOTS[0];
    (isAbove ? painter : painter.within({ ...bounds, y })).sprite(`bubble_${subject}`, x, y);
    if (isAbove) return;
    painter.fill('ink', x + 7, y + BODY - 1, 2, 1);
    const { tail, toward } = spot;
    for (let step = 0; step <= TAIL; step++) {
      const pixel = rect(x + tail.x + step * toward.x, y + tail.y + step * toward.y, 1, 1);
      for (const [colour, half] of [['ink', TAIL - step] as const, ['white', TAIL - step - 1] as const]) {
        const row = grown(pixel, half * Math.abs(toward.y), half * Math.abs(toward.x));
        if (half >= 0) painter.fill(colour, row.x, row.y, row.width, row.height);
      }
    }
  };
  return { bounds, depth: 2 * OVERHEAD + bounds.y, paint };
}

/** A person, with the air just over their head, where another's bubble would be taken for theirs. */
function roomOf({ pose }: Speaker): Rect {
  const { x, y } = footOf(pose);
  return rect(x - 6, y - 28, 12, 26);
}

/** A bubble is left out rather than cover a sign, a bubble or another of `people`. Only the first, the leader, may cover someone. */
export function bubblePieces(people: readonly Speaker[], signs: readonly Rect[]): Piece[] {
  const pieces: Piece[] = [];
  for (const person of people) {
    const { bubble, pose } = person;
    if (!bubble) continue;
    const clearOf = (boxes: readonly Rect[], spot: Spot): boolean => {
      const bobbing = grown(boxAt(spot, pose), 0, 1);
      return !boxes.some((box) => meet(box, bobbing));
    };
    const taken = [...people.filter((other) => other !== person).map(roomOf), ...pieces.map(({ bounds }) => bounds)];
    const spots = SPOTS.filter((spot) => clearOf(signs, spot));
    const spot = spots.find((each) => clearOf(taken, each)) ?? (person === people[0] ? spots[0] : undefined);
    if (spot) pieces.push(bubblePiece(bubble, pose, spot));
  }
  return pieces;
}
