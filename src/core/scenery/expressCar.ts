import type { Point } from '../base/grid';
import { hash, roll } from '../base/random';
import type { Ride } from '../journey/ride';
import type { Painter } from './painter';
import { commuterSprite } from './people';
import type { Piece } from './piece';
import { rightOf, TILE } from './pixels';
import { paintStrip } from './windowView';

const BAY = 96;
const SEAT_PITCH = 24;
const SITTER_HEIGHT = 24;
const SEAT_TAKEN = 0.5;
/** The car's one door is at 0. A luggage rack stands to its left, and bays of seats run on from both. */
const RACK_X = -72;
const FIRST_BAY_X = 24;
/** Where each part begins, from the top. */
const ROW = { wall: 48, seated: 84, arm: 100, nearSeats: 147 };
/** From a seat's left edge. */
const ACROSS = { seated: 5, arm: 4 };

/** The left edge of each bay that shows in an area. */
function expressBays({ area }: Painter): number[] {
  const bays: number[] = [];
  for (let x = FIRST_BAY_X; x < rightOf(area); x += BAY) bays.push(x);
  for (let x = RACK_X; x > area.x; x -= BAY) bays.push(x - BAY);
  return bays;
}

/** The middle of each window. */
export function expressWindows(painter: Painter): number[] {
  return expressBays(painter).map((x) => x + BAY / 2);
}

function seatsIn(bay: number): number[] {
  return Array.from({ length: BAY / SEAT_PITCH }, (_, seat) => bay + 1 + seat * SEAT_PITCH);
}

/** In tiles: where someone sits, counting from the door. */
export function expressSeat(seat: number): Point {
  return { x: (FIRST_BAY_X + 1 + seat * SEAT_PITCH + ACROSS.seated) / TILE, y: (ROW.seated + 10) / TILE };
}

/** Paints a limited express's wall and seats but for its door, and gives the arm rests, which hide a sitter's legs. */
export function paintExpressCar(painter: Painter, { run, isCrowded }: Ride, partySeats: number): Piece {
  const bays = expressBays(painter);
  const seats = bays.flatMap(seatsIn);
  paintStrip(painter, 'carriage_express_ceiling', 0, 0);
  painter.sprite('carriage_express_rack', RACK_X, ROW.wall);
  for (const x of bays) painter.sprite('carriage_express_bay', x, ROW.wall);
  for (const x of seats) {
    const who = [run.service, run.from.station, x];
    const isPartys = x > FIRST_BAY_X && x < FIRST_BAY_X + partySeats * SEAT_PITCH;
    if (!isPartys && (isCrowded || roll('seated', ...who) < SEAT_TAKEN))
      painter.sprite(`${commuterSprite(hash(...who))}_right_0`, x + ACROSS.seated, ROW.seated);
    painter.shadowOf('carriage_express_seat', x, ROW.nearSeats);
    painter.sprite('carriage_express_seat', x, ROW.nearSeats);
  }
  const paint: Piece['paint'] = (over) => {
    for (const x of seats) over.sprite('carriage_express_arm', x + ACROSS.arm, ROW.arm);
  };
  return { bounds: painter.area, depth: ROW.seated + SITTER_HEIGHT + 1, paint };
}
