import { clamp } from '../../base/clamp';
import { roll, stream, type Stream } from '../../base/random';
import type { Line, StationId, Stop } from '../../network/types';
import { priceFor } from '../../wallet/tickets';
import type { TicketSetup } from '../machine/order';
import { tuningOf } from '../machine/tuning';
import type { FareStop, Strip } from '../machine/view';
import { paperFares } from './paperFares';

/** The stations in a strip, 当駅 included. */
const STRIP_LENGTH = 7;

type Stretch = readonly (Stop | 'here' | 'gap')[];

function indexOn(stops: readonly Stop[], id: StationId): number {
  return stops.findIndex(({ station }) => station === id);
}

/** A loop is cut open on the far side from the station. */
function stopsRound({ stops, loop }: Line, here: StationId): readonly Stop[] {
  const cut = loop ? (indexOn(stops, here) + Math.ceil(stops.length / 2)) % stops.length : 0;
  return [...stops.slice(cut), ...stops.slice(0, cut)];
}

/** Some stops in a row with `to` anywhere among them, and 当駅 in its place or beyond a gap. */
function stretchTo(stops: readonly Stop[], here: StationId, to: StationId, draw: Stream): Stretch {
  const [start, end] = [indexOn(stops, here), indexOn(stops, to)];
  const isNear = start >= 0 && Math.abs(end - start) < STRIP_LENGTH;
  const length = isNear ? STRIP_LENGTH : STRIP_LENGTH - 1;
  const held = isNear ? [start, end] : [end];
  const drawn = draw.integer(Math.max(...held) - length + 1, Math.min(...held));
  const first = clamp(drawn, 0, Math.max(0, stops.length - length));
  const shown = stops.slice(first, first + length).map((stop) => (stop.station === here ? 'here' : stop));
  if (shown.includes('here')) return shown;
  return start > end ? [...shown, 'gap', 'here'] : ['here', 'gap', ...shown];
}

function sharedCharacters(a: string, b: string): number {
  return [...new Set(a)].filter((character) => b.includes(character)).length / Math.max(a.length, b.length);
}

export function fareStopsOf(strips: readonly Strip[]): FareStop[] {
  return strips.flatMap(({ stops }) => stops.filter((stop) => typeof stop === 'object'));
}

/** A strip for each fare that the party may need, and others like them, in an order that tells nothing. */
export function drawFareMap(setup: TicketSetup, seed: number): Strip[] {
  const { world, station: here, operator, fares, goalBySound } = setup;
  const { stations } = world.network;
  const tuning = tuningOf(setup);
  const draw = stream(seed, 'fareMap');
  const all = [...world.network.lines.values()];
  const own = all.filter((line) => line.operator === operator);
  const direct = own.filter(({ stops }) => indexOn(stops, here) >= 0);
  const fareTo = paperFares(setup, own, STRIP_LENGTH - 1);
  const jaOf = (id: StationId): string => stations.get(id)!.ja;
  const likeness = (id: StationId): number =>
    Math.max(0, ...fares.map(({ to }) => sharedCharacters(jaOf(to), jaOf(id))));
  const hasRomaji = (id: StationId): boolean =>
    !(goalBySound && likeness(id) > 0) && roll(seed, 'romaji', jaOf(id)) < tuning.romaji;

  const stripTo = (to: StationId): Strip => {
    const line = [...direct, ...own, ...all].find(({ stops }) => indexOn(stops, to) >= 0)!;
    let counted = 0;
    const stops = stretchTo(stopsRound(line, here), here, to, draw).map((stop) => {
      if (typeof stop === 'string') return stop;
      const { ja, romaji } = stations.get(stop.station)!;
      // On another operator's line that takes a change to reach, the neighbours share the one fare that is known.
      const adult = fareTo(stop.station) ?? fareTo(to)!;
      return {
        button: ja,
        ja,
        adult,
        child: priceFor({ adults: 0, children: 1 }, adult),
        romaji: hasRomaji(stop.station) ? romaji : undefined,
        // Those without a number can be counted from the others.
        number: counted++ % tuning.numberEvery === 0 ? stop.number : undefined,
      };
    });
    return { badge: { code: line.code, number: '', colour: line.colour }, stops };
  };

  const stationsOn = (lines: readonly Line[]): StationId[] =>
    draw.shuffle(lines.flatMap(({ stops }) => stops.map(({ station }) => station)));
  const lookAlikes = tuning.lookAlikes || goalBySound ? stationsOn(own).filter((id) => likeness(id) > 0) : [];
  const decoys = [...lookAlikes.sort((a, b) => likeness(b) - likeness(a)), ...stationsOn(direct), ...stationsOn(own)];

  const strips: Strip[] = [];
  const isShown = (name: string): boolean => fareStopsOf(strips).some(({ ja }) => ja === name);
  const add = (to: StationId): void => {
    if (to === here || isShown(jaOf(to)) || fareTo(to) === undefined) return;
    const strip = stripTo(to);
    const repeats = fareStopsOf([strip]).filter(({ ja }) => isShown(ja)).length > STRIP_LENGTH / 2;
    if (!repeats || fares.some((fare) => fare.to === to) || lookAlikes.includes(to)) strips.push(strip);
  };
  for (const { to } of fares) add(to);
  for (const to of decoys) if (strips.length < tuning.strips) add(to);
  return draw.shuffle(strips);
}
