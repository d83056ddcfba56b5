import { memoByObject } from '../base/memo';
import { berthOf, carAt, womenOnlyCar } from '../level/cars';
import { CAR_TILES, type Platform } from '../level/layout';
import type { Train } from '../level/trains';
import { blankBitmap, type Art, type Bitmap, type Swap } from './art';
import { liveryOf, paintwork } from './liveries';
import { createPainter, type Painter } from './painter';
import type { Piece, Stage } from './piece';
import { bottomOf, grown, meet, pixelsOf, rect, rightOf, TILE } from './pixels';

export interface TrainLook {
  /** -1 before it rolls in, 0 while it stands, 1 once it has left. */
  readonly offset: number;
  /** From 0, shut, to 1. */
  readonly doors: number;
  readonly inService: boolean;
  /** A bus shows its route and destination on its side. */
  readonly train?: Train;
  readonly cars?: number | undefined;
}

const CAR = CAR_TILES * TILE;
/** The middles of each body's doors. */
const BODIES = { train: [24, 64, 104], express: [64] };
const DOOR_LEAF = 7;
const DOORWAY_TOP = 13;
const WINDOWS = [37, 77];
const WINDOW_TOP = 17;
const PORTAL = { width: 8, rise: 12 };
export const LIGHTS_OUT: Swap = {
  mint: 'slate',
  teal: 'night',
  'teal-dark': 'night',
  lemon: 'slate',
  'skin-shade': 'slate',
  tan: 'night',
  brown: 'night',
};

interface CarLook {
  readonly body: keyof typeof BODIES;
  /** Whether its left end is a cab, and its right. */
  readonly cabs: readonly boolean[];
  /** How far its doors are open, in pixels. */
  readonly slid: number;
  readonly isDark: boolean;
}

function drawCar(art: Art, { body, cabs: [left, right], slid, isDark }: CarLook, swap: Swap): Bitmap {
  const [side, nose] = [art.sprite(`${body}_car`, swap), art.sprite(`${body}_nose`, swap)];
  const car = blankBitmap(CAR, side.height);
  const painter = createPainter(art, car);
  const [from, to] = [left ? nose.width : 0, right ? CAR - nose.width : CAR];
  painter.within(rect(from, 0, to - from, car.height)).bitmap(side, 0, 0);
  if (left) painter.bitmap(nose, 0, 0);
  if (right) painter.bitmap(nose, to, 0, true);
  for (const middle of slid > 0 ? BODIES[body] : []) {
    painter.sprite('train_doorway', middle - DOOR_LEAF, DOORWAY_TOP, { swap: isDark ? LIGHTS_OUT : undefined });
    const leaf = (x: number): Painter => painter.within(rect(x, DOORWAY_TOP + 3, DOOR_LEAF - slid, 25));
    leaf(middle - DOOR_LEAF).bitmap(side, -slid, 0);
    leaf(middle + slid).bitmap(side, slid, 0);
  }
  if (isDark && body === 'train') for (const x of WINDOWS) painter.sprite('train_window_dark', x, WINDOW_TOP);
  return car;
}

/** Each look of a car is put together once a station. */
const carsOf = memoByObject<Stage, Map<string, Bitmap>>(() => new Map());

/** People who board from the near side pass in front of a train, and those from the far side behind it. */
function depthOf({ rails, side }: Platform): number {
  return (side === 'up' ? rails.y : bottomOf(rails)) * TILE;
}

export function trainPiece(stage: Stage, platform: Platform, look: TrainLook): Piece {
  const {
    art,
    world: { network },
    layout,
  } = stage;
  const { plan, side, cars, trainX } = berthOf(platform, look);
  const womenOnly = look.inService ? womenOnlyCar(layout.plan, plan) : undefined;
  const rails = pixelsOf(platform.rails);
  const [start, length] = [trainX * TILE, cars * CAR];
  const shift = plan.heading === 'forward' ? look.offset : -look.offset;
  const left = start + Math.round(shift * (shift < 0 ? start + length - rails.x : rightOf(rails) - start));
  const top = rails.y + (side === 'up' ? 6 : 2);
  const carOf = (cabs: readonly boolean[]): Bitmap => {
    const own = liveryOf(network, platform, look.train);
    const [slid, isDark] = [Math.round(look.doors * DOOR_LEAF), !look.inService];
    const key = [own ? network.liveries.indexOf(own) : plan.line, cabs, slid, isDark].join();
    const drawn = carsOf(stage);
    if (!drawn.has(key)) {
      const swap = { ...paintwork(own, network.lines.get(plan.line)?.colour), ...(isDark && LIGHTS_OUT) };
      drawn.set(key, drawCar(art, { body: own?.express ? 'express' : 'train', cabs, slid, isDark }, swap));
    }
    return drawn.get(key)!;
  };
  const paint = (painter: Painter): void => {
    const onRails = painter.within(rails);
    for (let car = 0; car < cars; car++) {
      const box = rect(left + car * CAR, top, CAR, rails.height);
      if (!meet(box, onRails.area)) continue;
      onRails.bitmap(carOf([car === 0, car === cars - 1]), box.x, top);
      if (womenOnly && womenOnly === carAt(platform, trainX + car * CAR_TILES))
        for (const x of WINDOWS) onRails.sprite('train_women_only', box.x + x, top + WINDOW_TOP);
    }
  };
  return { bounds: rails, depth: depthOf(platform), paint };
}

/** The tunnel's mouth at each end of a track, into whose dark the trains run. */
export function portalPieces(platform: Platform): Piece[] {
  const rails = pixelsOf(platform.rails);
  return [rails.x, rightOf(rails)].map((edge, end) => {
    const frame = rect(end === 0 ? edge - PORTAL.width : edge, rails.y - PORTAL.rise, PORTAL.width, 60);
    const paint = (painter: Painter): void => {
      painter.shade(end === 0 ? edge : edge - 10, rails.y, 10, rails.height);
      painter.fill('ink', end === 0 ? edge : edge - 2, rails.y, 2, rails.height);
      painter.sprite('tunnel_portal', frame.x, frame.y);
    };
    return { bounds: grown(frame, 10, 0), depth: depthOf(platform) + 0.5, paint };
  });
}
