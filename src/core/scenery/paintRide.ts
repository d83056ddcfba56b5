import { clamp } from '../base/clamp';
import { between, DIRECTIONS, type Point } from '../base/grid';
import { hash, roll } from '../base/random';
import { mustPushOut, type Ride } from '../journey/ride';
import type { Itinerary } from '../journey/state';
import type { World } from '../level/catalogue';
import { stopOf } from '../minigames/rightStop/trainRide';
import type { Swap } from './art';
import { bubblePiece } from './bubbles';
import { paintPieces } from './cabinPeople';
import { expressSeat, expressWindows, paintExpressCar } from './expressCar';
import { liveryOf } from './liveries';
import type { Painter } from './painter';
import { partyLooks } from './partyFigures';
import { commuterSprite, personPiece } from './people';
import { anyOf, variantOf, type Piece } from './piece';
import { bottomOf, cellsUnder, pointsIn, rect, rightOf, TILE } from './pixels';
import { PRIORITY_BAY, seatCloth, trimIn } from './upholstery';
import {
  isDark,
  landscapeOf,
  paintLandscape,
  paintStrip,
  paintWindowView,
  progressOf,
  VIEW_HEIGHT,
} from './windowView';

/** The carriage's own height. Its x is 0 in the middle of the door that the party stands by. */
export const CARRIAGE_HEIGHT = 180;
const DOOR = 48;
const BAY = 96;
const SECTION = DOOR + BAY;
const SEATS = 6;
const SEAT_PITCH = 14;
const SEAT_TAKEN = 0.55;
const FLOOR_TAKEN = 0.65;
const PARTY_ROOM_TILES = 4;
/** Where each part begins, from the top. */
const ROW = { advert: 12, rail: 40, strap: 42, pole: 44, wall: 48, view: 60, seated: 88, floor: 112, nearSeats: 152 };
const DOOR_TICKS = 16;
const DOOR_LEAF = { width: 16, top: 15, height: 46 };
const ROOF = 10;
const EXPRESS_TRIM: Swap = { lime: 'sky', leaf: 'blue', green: 'navy' };

/** In tiles, the leader first. */
const STANDING = [0, -1.3, 1.4, -2.6, 2.7, -3.9].map((x, i) => ({ x: x - 0.5, y: i % 3 === 0 ? 8 : 7.75 }));
const AT_DOOR = [0, -1, 1.2, -2, 2.2, -3].map((x, i) => ({ x: x - 0.5, y: 6.5 + 0.4 * Math.ceil(i / 2) }));

/** On a view higher than the carriage, the land goes by above its roof and the track below its floor. */
function paintOutside(painter: Painter, world: World, ride: Ride): void {
  const { area } = painter;
  const { travelled } = progressOf(ride);
  const landscape = landscapeOf(world, ride);
  const horizon = -ROOF - VIEW_HEIGHT;
  painter.fill(isDark(landscape) ? 'night' : 'sky', area.x, area.y, area.width, -area.y);
  for (let row = 1; !isDark(landscape) && horizon - row * 36 > area.y - TILE; row++)
    for (let x = -((travelled >> 5) + row * 67) % SECTION; x < area.width; x += SECTION)
      painter.sprite('view_cloud', area.x + x, horizon - row * 36);
  paintLandscape(painter, landscape, travelled, horizon);
  paintStrip(painter, 'carriage_roof', 0, -ROOF);
  for (let y = CARRIAGE_HEIGHT; y < bottomOf(area); y += TILE) paintStrip(painter, 'ballast', 5 * y - travelled, y);
  for (let y = CARRIAGE_HEIGHT - 4; y < bottomOf(area); y += 3 * TILE) paintStrip(painter, 'track', -travelled, y);
  paintStrip(painter, 'carriage_underframe', -SECTION / 2, CARRIAGE_HEIGHT);
}

function paintDoor(painter: Painter, ride: Ride, x: number, swap: Swap): void {
  // Which doors a crowded train opens is for its game to tell.
  const isOpen = ride.phase === 'stopped' && !mustPushOut(ride);
  const open = isOpen ? Math.min(ride.tick - ride.from, ride.until - ride.tick) / DOOR_TICKS : 0;
  const slid = Math.round(clamp(open, 0, 1) * DOOR_LEAF.width);
  painter.sprite(slid > 0 ? 'carriage_door_open' : 'carriage_door_closed', x, ROW.wall, { swap });
  for (const way of slid > 0 ? [-1, 1] : []) {
    const left = x + DOOR / 2 + (way < 0 ? -DOOR_LEAF.width : slid);
    const leaf = painter.within(rect(left, ROW.wall + DOOR_LEAF.top, DOOR_LEAF.width - slid, DOOR_LEAF.height));
    leaf.sprite('carriage_door_closed', x + way * slid, ROW.wall, { swap });
  }
}

function seatsHeld({ seats }: Ride): number {
  return seats ? seats.seated.length + Number(seats.isWon) : 0;
}

/** A door and the bay to its right. */
function paintSection(painter: Painter, ride: Ride, section: number, speed: number, colour: string | undefined): void {
  const [swap, cloth] = [trimIn(colour), seatCloth(colour)];
  const bay = section * SECTION + DOOR / 2;
  const isOdd = section % 2 !== 0;
  paintDoor(painter, ride, bay - DOOR, swap);
  if (section % 3 === 1) painter.sprite('carriage_priority_bay', bay, ROW.wall, { swap: PRIORITY_BAY });
  else painter.sprite('carriage_seat_bay', bay, ROW.wall, { swap: cloth });
  for (let seat = 0; seat < SEATS; seat++) {
    const x = bay + 5 + seat * SEAT_PITCH;
    const who = [ride.run.service, ride.run.from.station, section, seat];
    const nod = Math.sin(ride.tick / 40 + seat * 2) * speed > 0.7 ? 1 : 0;
    const isPartys = section === 0 && seat < seatsHeld(ride);
    if (!isPartys && (ride.isCrowded || roll('seated', ...who) < SEAT_TAKEN))
      painter.sprite(`${commuterSprite(hash(...who))}_down_0`, x, ROW.seated + nod);
    const sway = Math.round(Math.sin(ride.tick / 11 + seat * 0.5) * speed * 1.4);
    // The belt leans half as far as the ring that hangs from it.
    for (const [top, height, shift] of [
      [0, 4, 0] as const,
      [4, 4, Math.trunc(sway / 2)] as const,
      [8, 8, sway] as const,
    ])
      painter
        .within(rect(x, ROW.strap + top, TILE, height))
        .sprite('carriage_strap', x + 4 + shift, ROW.strap, { swap });
  }
  painter.sprite(isOdd ? 'carriage_hanging_ad_b' : 'carriage_hanging_ad_a', bay + 24, ROW.advert);
  painter.sprite('carriage_near_seats', bay, ROW.nearSeats, { swap: cloth });
}

/** In tiles. The followers sit in the order in which they found seats, and the leader last. */
function seatOf({ seats, party }: Ride, index: number, isExpress: boolean): Point | undefined {
  if (!seats) return undefined;
  const leaders = seats.isWon ? seats.seated.length : -1;
  const seat = index === 0 ? leaders : seats.seated.indexOf(party.followers[index - 1]!.id);
  if (seat < 0) return undefined;
  return isExpress ? expressSeat(seat) : { x: (DOOR / 2 + 5 + seat * SEAT_PITCH) / TILE, y: (ROW.seated + 10) / TILE };
}

/** Those who stand in a crowded train leave the party room by its door. */
function crowdPieces({ art, area }: Painter, { run, isCrowded }: Ride): Piece[] {
  const floor = cellsUnder(rect(area.x, 8 * TILE, area.width, 2 * TILE));
  return (isCrowded ? pointsIn(floor) : []).flatMap(({ x, y }) => {
    const who = [run.service, run.from.station, x, y];
    if (Math.abs(x + 0.5) < PARTY_ROOM_TILES || roll('standing', ...who) > FLOOR_TAKEN) return [];
    const pose = { x, y: y - roll('depth', ...who) / 2, facing: anyOf(DIRECTIONS, ...who), walking: false };
    return [personPiece(art, commuterSprite(hash(...who)), pose)];
  });
}

function partyPieces(
  painter: Painter,
  { world }: Itinerary,
  ride: Ride,
  towardDoor: number,
  isExpress: boolean,
): Piece[] {
  return partyLooks(world, ride).flatMap(({ sprite, bubble }, index) => {
    const place = (places: readonly Point[]): Point => places[index % places.length]!;
    const seat = seatOf(ride, index, isExpress);
    const at = between(seat ?? place(STANDING), place(AT_DOOR), towardDoor);
    const facing = ride.gettingOff ? 'up' : seat && isExpress ? 'right' : 'down';
    const person = personPiece(painter.art, sprite, { ...at, facing, walking: towardDoor > 0 && towardDoor < 1 });
    return bubble ? [person, bubblePiece(bubble, at)] : [person];
  });
}

/** One frame inside a train. `towardDoor` runs from 0 to 1 as the party gets ready to get off. */
export function paintRide(painter: Painter, itinerary: Itinerary, ride: Ride, towardDoor: number): void {
  const { world } = itinerary;
  const { area } = painter;
  const colour = world.network.lines.get(stopOf(ride).line)?.colour;
  const { speed } = progressOf(ride);
  const first = Math.floor((area.x + DOOR / 2) / SECTION);
  const sections = Array.from({ length: Math.ceil(rightOf(area) / SECTION) + 1 - first }, (_, i) => first + i);
  if (area.height > CARRIAGE_HEIGHT) paintOutside(painter, world, ride);

  const isExpress = liveryOf(world.network, ride.timetable.platform, ride.train)?.express ?? false;
  const windows = isExpress ? expressWindows(painter) : sections.map((section) => (section + 0.5) * SECTION);
  paintWindowView(painter, world, ride, ROW.view, windows);
  const floor = painter.within(rect(area.x, ROW.floor, area.width, CARRIAGE_HEIGHT - ROW.floor));
  const flooring = isExpress ? ['carriage_express_floor'] : ['carriage_floor_a', 'carriage_floor_b'];
  for (const { x, y } of pointsIn(cellsUnder(floor.area)))
    floor.sprite(variantOf(flooring, 0.4, x, y), x * TILE, y * TILE);
  painter.shade(area.x, ROW.floor, area.width, 2);

  const pieces = [...crowdPieces(painter, ride), ...partyPieces(painter, itinerary, ride, towardDoor, isExpress)];
  if (isExpress) {
    paintDoor(painter, ride, -DOOR / 2, EXPRESS_TRIM);
    pieces.push(paintExpressCar(painter, ride, seatsHeld(ride)));
  } else {
    paintStrip(painter, 'carriage_ceiling', 0, 0);
    for (const section of sections) paintSection(painter, ride, section, speed, colour);
    paintStrip(painter, 'carriage_strap_rail', 0, ROW.rail);
    for (const middle of windows) for (const x of [-49, 43]) painter.sprite('carriage_pole', middle + x, ROW.pole);
  }
  paintPieces(painter, pieces, ride.tick);
}
