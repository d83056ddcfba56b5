import { clamp } from '../base/clamp';
import { between, type Point } from '../base/grid';
import { hash } from '../base/random';
import { drivenAt, isLampLit, type BusRide } from '../bus/busRide';
import type { Ride } from '../journey/ride';
import { say } from '../language/phrases';
import type { World } from '../level/catalogue';
import { bubblePiece } from './bubbles';
import { paintPieces } from './cabinPeople';
import { textWidth, type Painter } from './painter';
import { partyLooks } from './partyFigures';
import { commuterSprite, personPiece } from './people';
import type { Piece } from './piece';
import { bottomOf, rect, TILE, wrap } from './pixels';
import { paintStrip } from './windowView';

/** The corner of `bus_cabin`, in a scene as high as a carriage whose x is 0 at the bus's middle door. */
const CABIN = { x: -152, y: 44 };
/** From the top of the scene. */
const ROW = { skyline: -30, street: 4, pavement: 108, road: 122, line: 170, nearKerb: 190 };
/** The rest is from the cabin's corner. */
const DOORS = { top: 18, height: 52, exit: 132, entrance: 254, entranceWidth: 32, leaf: 20, ticks: 16 };
const SEATS = [8, 32, 56, 80, 104, 182, 206];
const SEAT_TOP = 52;
const GRAB_POLES = [46, 126, 176, 248];
const WHEELS = { xs: [55, 219], y: 95, turn: 9 };
const PIXELS_PER_TICK = 2;
const BLINK_TICKS = 20;
const CLOUD_PITCH = 150;
/** Where Tokyo Tower stands as the ride begins. */
const TOWER = { x: 120, y: 6 };
/** The stop's pole comes to rest where the window beside the exit shows it. */
const POLE = { x: 42, top: 66 };

/** In tiles, the leader first. */
const STANDING = [0, -1.3, 1.3, -2.5, 2.6, -3.7].map((x, i) => ({ x: x - 0.5, y: i % 3 === 0 ? 7.55 : 7.4 }));
const AT_DOOR = [0, -0.9, 0.9, -1.7, 1.7, -2.6].map((x, i) => ({ x: x - 0.5, y: 6.5 + 0.3 * Math.ceil(i / 2) }));

type OnBus = Ride & BusRide;

/** In pixels: how far the bus has come, and where the stops behind and ahead of it stand. */
function progressOf(ride: OnBus): { travelled: number; poles: readonly number[] } {
  const { bus, phase, tick, until } = ride;
  const at = (driven: number): number => Math.round((bus.driven + driven) * PIXELS_PER_TICK);
  if (phase === 'stopped') return { travelled: at(0), poles: [at(0)] };
  return {
    travelled: at(drivenAt(ride, Math.min(tick, until))),
    poles: [at(0), at(drivenAt(ride, until))],
  };
}

function paintStreet(painter: Painter, travelled: number): void {
  const { x, y, width } = painter.area;
  const band = (colour: string, top: number, bottom = bottomOf(painter.area)): void =>
    painter.fill(colour, x, top, width, Math.max(0, bottom - top));
  band('sky', y, ROW.pavement);
  for (let top = ROW.skyline - TILE; top > y - TILE; top -= 2 * TILE)
    for (let left = x - wrap((travelled >> 5) + 3 * top, CLOUD_PITCH); left < x + width; left += CLOUD_PITCH)
      painter.sprite('view_cloud', left, top);
  paintStrip(painter, 'view_city_far', -(travelled >> 3), ROW.skyline + 2 * TILE);
  // Not part of the skyline, which repeats.
  painter.sprite('bus_tower', TOWER.x - (travelled >> 3), TOWER.y);
  band('steel-soft', ROW.skyline + 5 * TILE, ROW.pavement);
  paintStrip(painter, 'bus_street', -Math.round(travelled * 0.7), ROW.street);
  paintStrip(painter, 'floor_street_a', -Math.round(travelled * 0.85), ROW.pavement);
  for (let top = ROW.road; top < ROW.nearKerb; top += TILE) paintStrip(painter, 'road_a', -travelled, top);
  paintStrip(painter, 'kerb_top', -travelled, ROW.road);
  paintStrip(painter, 'bus_guard_rail', -travelled, ROW.road - 12);
  for (let left = x - wrap(travelled + x, 4 * TILE); left < x + width; left += 4 * TILE)
    painter.fill('white', left, ROW.line, 2 * TILE, 2);
  for (let top = ROW.nearKerb; top < bottomOf(painter.area); top += TILE)
    paintStrip(painter, 'floor_street_a', -travelled, top);
  paintStrip(painter, 'bus_guard_rail', -travelled, ROW.nearKerb - 8);
}

function paintExit(painter: Painter, { phase, tick, from, until, gettingOff }: OnBus): void {
  const left = gettingOff ? DOORS.ticks : until - tick;
  const open = phase === 'stopped' ? clamp(Math.min(tick - from, left) / DOORS.ticks, 0, 1) : 0;
  const slid = Math.round(open * (DOORS.leaf - 2));
  const [x, y] = [CABIN.x + DOORS.exit, CABIN.y + DOORS.top];
  const doorway = painter.within(rect(x, y, 2 * DOORS.leaf, DOORS.height));
  doorway.sprite('bus_door_leaf', x - slid, y);
  doorway.sprite('bus_door_leaf', x + DOORS.leaf + slid, y);
}

function paintFront(painter: Painter): void {
  const [x, y] = [CABIN.x + DOORS.entrance, CABIN.y + DOORS.top];
  for (const left of [x, x + DOORS.entranceWidth - DOORS.leaf]) painter.sprite('bus_door_leaf', left, y);
  painter.sprite('bus_fare_box', x - 2, CABIN.y + 56);
  painter.sprite('bus_seat', x + 16, CABIN.y + 64);
  painter.sprite('attendant_right_0', x + 21, CABIN.y + 59);
  painter.sprite('bus_dashboard', x + 31, CABIN.y + 61);
}

/** The buttons on the grab poles all light together, with the lamp over the exit. */
function paintButtons(painter: Painter, { lexicon }: World, ride: OnBus): void {
  const isLit = isLampLit(ride);
  for (const left of GRAB_POLES) {
    const [x, y] = [CABIN.x + left, CABIN.y + 30];
    painter.sprite('bus_grab_pole', x, CABIN.y + 6);
    painter.sprite(`bus_button_${isLit ? 'on' : 'off'}`, x - 2, y);
    if (isLit && Math.floor(ride.tick / BLINK_TICKS) % 2 === 0) painter.sprite('bus_button_glow', x - 6, y - 2);
  }
  const words = say(lexicon, 'stopRequested');
  const width = textWidth(painter.art, words, 10) + 8;
  const lamp = rect(-(width >> 1), CABIN.y + 4, width, 13);
  painter.fill('ink', lamp.x, lamp.y, lamp.width, lamp.height);
  painter.fill(isLit ? 'red' : 'umber', lamp.x + 1, lamp.y + 1, lamp.width - 2, lamp.height - 2);
  painter.text(words, lamp.x + 4, lamp.y + 2, 10, isLit ? 'white' : 'brown');
}

function paintPassengers(painter: Painter, { seed, tick, phase }: OnBus): void {
  SEATS.forEach((left, seat) => {
    const who = hash(seed, 'passenger', seat);
    const jolt = Number(phase === 'moving' && Math.sin(tick / 17 + seat * 2) > 0.8);
    painter.sprite('bus_seat', CABIN.x + left, CABIN.y + SEAT_TOP);
    if (who % 4 > 0)
      painter.sprite(`${commuterSprite(who >>> 2)}_right_0`, CABIN.x + left + 5, CABIN.y + SEAT_TOP - 4 + jolt);
  });
}

function partyPieces({ art }: Painter, world: World, ride: OnBus, towardDoor: number): Piece[] {
  return partyLooks(world, ride).flatMap(({ sprite, bubble }, index) => {
    const place = (places: readonly Point[]): Point => places[index % places.length]!;
    const at = between(place(STANDING), place(AT_DOOR), towardDoor);
    const facing = ride.gettingOff ? 'up' : 'down';
    const person = personPiece(art, sprite, { ...at, facing, walking: towardDoor > 0 && towardDoor < 1 });
    return bubble ? [person, bubblePiece(bubble, at)] : [person];
  });
}

/** One frame of a bus with its near side cut away, on its street. `towardDoor` runs from 0 to 1 as the party gets up. */
export function paintBusRide(painter: Painter, world: World, ride: OnBus, towardDoor: number): void {
  const { travelled, poles } = progressOf(ride);
  paintStreet(painter, travelled);
  for (const at of poles) {
    painter.sprite('bus_shelter', POLE.x + at - travelled - 6 * TILE, POLE.top + 6);
    painter.sprite('bus_pole', POLE.x + at - travelled - TILE / 2, POLE.top);
  }
  const { width, height } = painter.art.sprite('bus_cabin');
  const cabin = rect(CABIN.x, CABIN.y, width, height);
  painter.shade(cabin.x + 4, bottomOf(cabin), width, 13);
  // The glass is tinted, which keeps the street apart from what is inside.
  painter.shade(cabin.x + 1, cabin.y + DOORS.top, width - 2, DOORS.height);
  painter.sprite('bus_cabin', cabin.x, cabin.y);
  for (const left of WHEELS.xs)
    painter.sprite(`bus_wheel_large_${Math.floor(travelled / WHEELS.turn) % 2}`, cabin.x + left, cabin.y + WHEELS.y);
  paintExit(painter, ride);
  paintFront(painter);
  paintPassengers(painter, ride);
  paintButtons(painter, world, ride);
  paintPieces(painter, partyPieces(painter, world, ride, towardDoor), ride.tick);
}
