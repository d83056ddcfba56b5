import { OPPOSITE, type Direction } from '../../base/grid';
import type { Stream } from '../../base/random';
import type { Doorway, Programme } from '../programme';
import type { GeneratorData } from '../schema';
import { hallFromSide, rootHall, type Slot } from './hall';
import { exitPart } from './links';
import type { Branch, Frontage, LinkKind, Part, Shape } from './part';
import { gatedZone } from './zones';

/** What a plan has to arrange outside the gates. */
interface Kit {
  readonly draws: Stream;
  readonly run: 'left' | 'right';
  readonly zones: readonly Branch[];
  /** The first is a plain exit, and the party starts near it. */
  readonly exits: readonly Doorway[];
  readonly exitLink: LinkKind;
  /** The start, with any landmark beside it. */
  readonly arrival: readonly Slot[];
  /** A shop, or at times a bargain kiosk, or a toilet or kiosk that is closed. */
  readonly filler: Slot;
}

type Plan = (kit: Kit) => Shape;

function frontage(kind: Frontage): Slot {
  return { feature: { kind } };
}

function junction(...parts: Part[]): Slot {
  return { parts };
}

function exitSlots(exits: readonly Doorway[], link: LinkKind, sides: readonly Direction[]): Slot[] {
  return exits.map((exit, i) => junction(exitPart(exit, link)(sides[i % sides.length]!)));
}

function gateSlots(zones: readonly Branch[], sides: readonly Direction[]): Slot[] {
  return zones.map((zone, i) => junction(zone(sides[i % sides.length]!)));
}

/** A pavement along a road. The start lies by a sign: that of a crossing, or else that of the station's `entrance`. */
function streetWith({ draws, run, exits, arrival }: Kit, entrance: Part): Shape {
  const [first, ...others] = exits;
  const overRoad = draws.chance(0.6) ? exitSlots(others.splice(0, 1), 'crossing', ['down']) : [];
  const ends = [first!, ...others.splice(-1)].map((exit, i) => exitPart(exit, 'alley')(i === 0 ? OPPOSITE[run] : run));
  const slots = [...arrival, ...overRoad, junction(entrance), frontage('shop'), ...exitSlots(others, 'alley', ['up'])];
  return rootHall({ kind: 'street', run, half: 2, slots: [frontage('poster'), frontage('shop'), ...slots], ends });
}

/** The gates open right onto the street. */
const streetStop: Plan = (kit) => streetWith(kit, kit.zones[0]!('up'));

/** From the street, stairs lead to a concourse with gates ahead and at its ends. */
const forecourt: Plan = (kit) => {
  const { draws, run, zones, filler } = kit;
  const [largest, ...others] = zones;
  const ends = others.slice(0, 2).map((zone, i) => zone(i === 0 ? run : OPPOSITE[run]));
  const door: Slot = { door: draws.pick(['stairs', 'escalators']), parts: [largest!('up')] };
  const slots = [filler, door, ...gateSlots(others.slice(2), ['up'])];
  return streetWith(kit, hallFromSide({ kind: 'hall', run, half: 3, slots, ends }, 'up'));
};

/** One hall from exit to exit, with gates along its sides. */
const passageway: Plan = (kit) => {
  const { draws, run, zones, exits, exitLink, arrival, filler } = kit;
  const side = draws.pick(['up', 'up', 'down'] as const);
  const [first, ...middle] = exitSlots(exits.slice(0, -1), exitLink, [OPPOSITE[side]]);
  const slots = [
    frontage('poster'),
    frontage('shop'),
    ...arrival,
    first!,
    ...gateSlots(zones, [side, OPPOSITE[side]]),
    filler,
    ...middle,
  ];
  const ends = [exitPart(exits.at(-1)!, exitLink)(run)];
  return rootHall({ kind: 'hall', run, half: zones.length > 1 ? 3 : 2, slots, ends });
};

/** A ticket hall with gates across its far end, and for a second operator across the near one. */
const ticketHall: Plan = ({ draws, run, zones, exits, exitLink, arrival, filler }) => {
  const [first, ...others] = exitSlots(exits, exitLink, draws.shuffle(['up', 'down']));
  const slots = [
    frontage('poster'),
    ...(zones.length > 1 ? [] : [frontage('shop')]),
    ...arrival,
    first!,
    filler,
    ...others,
  ];
  const ends = zones.map((zone, i) => zone(i === 0 ? run : OPPOSITE[run]));
  return rootHall({ kind: 'hall', run, half: 3, slots, ends });
};

/** A wide concourse with gates on all four sides of its middle. */
const cross: Plan = ({ draws, run, zones, exits, exitLink, arrival, filler }) => {
  const sides = draws.shuffle(['up', 'down'] as const);
  const middle = junction(...zones.slice(0, 2).map((zone, i) => zone(sides[i]!)));
  const beyond = zones.slice(2, 4);
  const atEnds = exits.slice(0, 2 - beyond.length).map((exit) => exitPart(exit, exitLink));
  const ends = [...atEnds, ...beyond].map((branch, i) => branch(i === 0 ? OPPOSITE[run] : run));
  const [near, ...far] = exitSlots(exits.slice(atEnds.length), exitLink, sides);
  const before = [frontage('poster'), frontage('shop'), ...(near ? [near] : []), ...arrival];
  const after = [filler, ...far, ...gateSlots(zones.slice(4), sides)];
  return rootHall({ kind: 'hall', run, half: 3, slots: [...before, middle, ...after], ends });
};

function plansFor({ zones, berths }: Programme, hasStreet: boolean): Plan[] {
  if (hasStreet) return zones.length > 1 || berths.length > 4 ? [forecourt] : [streetStop];
  if (zones.length > 2) return [cross, cross, passageway];
  return zones.length === 2 ? [cross, passageway, ticketHall] : [passageway, passageway, ticketHall];
}

/** Gives everything in the programme a place. */
export function shapeStation(data: GeneratorData, programme: Programme, draws: Stream): Shape {
  const { style, station, zones, exits } = programme;
  const known = data.stations[station];
  const hasStreet = known?.street ?? draws.chance(style.streetChance);
  const start: Slot = { feature: { kind: 'start' } };
  return draws.pick(plansFor(programme, hasStreet))({
    draws,
    run: draws.pick(['left', 'right']),
    zones: zones.map((zone) => gatedZone(data, zone, draws)),
    exits: [exits[0]!, ...draws.shuffle(exits.slice(1))],
    exitLink: style.underground ? 'stairs' : 'passage',
    arrival: known?.landmark ? [frontage('landmark'), start] : [start],
    filler: frontage(
      draws.chance(data.closedChance) ? 'closed' : draws.chance(data.bargainChance) ? 'bargain' : 'shop',
    ),
  });
}
