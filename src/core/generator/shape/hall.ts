import { OPPOSITE, type Direction, type Point } from '../../base/grid';
import { behindGates } from './gateway';
import { behindLink } from './links';
import {
  along,
  area,
  clearance,
  isVertical,
  join,
  ORIGIN,
  shift,
  stepsOf,
  type Area,
  type Feature,
  type HallKind,
  type LinkKind,
  type Part,
  type Shape,
  type Way,
} from './part';

type Entrance = LinkKind | 'gates';

/** One place along a hall: a junction with parts to its sides, or a feature. */
export interface Slot {
  readonly parts?: readonly Part[];
  readonly feature?: Feature;
  /** The hall is entered here, from the side. */
  readonly door?: Entrance;
  /** Keeps the wall free for the adjuster of the gates beside it. */
  readonly isByGates?: boolean;
}

export interface Hall {
  readonly kind: HallKind;
  /** The direction in which the slots follow each other. */
  readonly run: Direction;
  /** Tiles on either side of the walking line. */
  readonly half: number;
  readonly slots: readonly Slot[];
  /** Parts beyond its two ends. */
  readonly ends?: readonly Part[];
}

const FEATURE_REACH: Partial<Record<Feature['kind'], number>> = { start: 2, board: 5, shop: 3, closed: 2, bargain: 3 };
/** Where a hall has to stretch, these stay by the slot that follows them, which has the first sign. */
const KEEPS_TO_NEXT: ReadonlySet<Feature['kind'] | undefined> = new Set(['start', 'landmark'] as const);
const SIGN_REACH = 4;
const GATES_REACH = 5;
/** Gates in a north wall have a machine on either side. */
const MACHINES_REACH = 9;
const ADJUSTER_REACH = 1;

/** The tiles that a slot keeps for itself on either side, so that signs hide neither each other nor a shop. */
function reachOf({ parts = [], feature, door, isByGates }: Slot, beside?: Slot): number {
  if (isByGates) return ADJUSTER_REACH;
  if (door === 'gates') return GATES_REACH;
  // The start needs no wall, so it may lie before a machine.
  if (parts.some(({ areas }) => areas[0]!.kind === 'gates'))
    return beside?.feature?.kind === 'start' ? GATES_REACH : MACHINES_REACH;
  return (feature && FEATURE_REACH[feature.kind]) ?? SIGN_REACH;
}

function hung(part: Part, steps: number): Shape {
  const at = along(part.heading, steps);
  return join([shift(part, at), { ways: [[ORIGIN, at]] }]);
}

interface Laid {
  readonly shape: Shape;
  /** Each slot's steps along the run. */
  readonly places: readonly number[];
}

/** Puts each slot as near to the one before as its parts allow. */
function laySlots({ run, half, slots }: Hall): Laid {
  const spacing = (i: number): number => reachOf(slots[i - 1]!, slots[i]) + reachOf(slots[i]!, slots[i - 1]);
  const sides: Shape[] = [];
  const placed: Area[] = [];
  const places: number[] = [];
  slots.forEach(({ parts = [] }, i) => {
    const side = join(parts.map((part) => hung(part, half + 1)));
    places.push(Math.max(i === 0 ? 0 : places[i - 1]! + spacing(i), clearance(placed, side.areas, run)));
    sides.push(shift(side, along(run, places[i]!)));
    placed.push(...sides[i]!.areas);
  });
  for (let i = slots.length - 2; i > 0; i--) {
    if (KEEPS_TO_NEXT.has(slots[i]!.feature?.kind)) places[i] = places[i + 1]! - spacing(i + 1);
  }
  const points = places.map((place) => along(run, place));
  const marks = slots.flatMap(({ feature }, i) => (feature ? [{ ...feature, at: points[i]! }] : []));
  const ways = points.slice(1).map((to, i): Way => [points[i]!, to]);
  return { shape: join([...sides, { marks, ways }]), places };
}

/** The steps from the origin to the hall's last tile on a heading, and whatever lies beyond that end. */
function layEnd(hall: Hall, { shape, places }: Laid, heading: Direction): { last: number; beyond: Partial<Shape> } {
  const index = heading === hall.run ? places.length - 1 : 0;
  const from = places[index]!;
  const part = hall.ends?.find((end) => end.heading === heading);
  const least = from + (isVertical(heading) && !part ? hall.half : reachOf(hall.slots[index]!));
  if (!part) return { last: least, beyond: {} };
  const at = Math.max(least + 1, clearance(shape.areas, part.areas, heading));
  const way: Way = [along(heading, from), along(heading, at)];
  return { last: at - 1, beyond: join([shift(part, along(heading, at)), { ways: [way] }]) };
}

function lay(hall: Hall, isEnteredAtEnd: boolean): Laid & { readonly first: Point } {
  const { kind, run, half } = hall;
  const laid = laySlots(hall);
  const [ahead, back] = [layEnd(hall, laid, run), layEnd(hall, laid, OPPOSITE[run])];
  const overhangs = isEnteredAtEnd ? laid.shape.areas.map((one) => stepsOf(one, run)[0]) : [];
  const first = Math.min(-back.last, ...overhangs);
  const floor = area(kind, run, [first, ahead.last], [-half, half]);
  const shape = join([{ areas: [floor] }, laid.shape, ahead.beyond, back.beyond]);
  return { shape, places: laid.places, first: along(run, first) };
}

/** The hall that all the rest hangs from. */
export function rootHall(hall: Hall): Shape {
  return lay(hall, false).shape;
}

function behind({ run }: Hall, entrance: Entrance, heading: Direction, shape: Shape, door: Point): Part {
  if (entrance === 'gates') return behindGates(heading, shape, door, along(run, 1).x);
  return behindLink(entrance, heading, shape, door);
}

/** A hall that is entered at the start of its run. */
export function hallFromEnd(hall: Hall, entrance: Entrance): Part {
  const { shape, first } = lay(hall, true);
  return behind(hall, entrance, hall.run, join([shape, { ways: [[first, ORIGIN]] }]), first);
}

/** A hall that lies across the heading, and is entered at the slot with the door. */
export function hallFromSide(hall: Hall, heading: Direction): Part {
  const { shape, places } = lay(hall, false);
  const index = hall.slots.findIndex(({ door }) => door);
  const junction = along(hall.run, places[index]!);
  const back = along(heading, -hall.half);
  const door = { x: junction.x + back.x, y: junction.y + back.y };
  return behind(hall, hall.slots[index]!.door!, heading, join([shape, { ways: [[door, junction]] }]), door);
}
