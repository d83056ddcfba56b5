import { OPPOSITE, type Direction } from '../../base/grid';
import type { Stream } from '../../base/random';
import type { Zone } from '../programme';
import type { GeneratorData } from '../schema';
import { hallFromEnd, hallFromSide, type Slot } from './hall';
import { isVertical, type Branch, type Part } from './part';
import { anyPair, island, sidePlatform, type Pair, type Works } from './platforms';

/** What opens off the lobby just inside the gates. */
interface Openings {
  readonly ahead?: Branch;
  readonly flanks?: readonly Branch[];
  readonly ends?: readonly Branch[];
}

type ZonePlan = (works: Works, pairs: readonly Pair[], freeEnds: number) => Openings;

const MOST_BOARD_ROWS = 4;

/** A flight of stairs from the lobby to each platform. */
const sideStop: ZonePlan = (works, [pair]) => ({ flanks: pair!.map((berth) => sidePlatform(works, berth)) });

/** A line at each end of the lobby, and the rest along its side. */
const gallery: ZonePlan = (works, pairs, freeEnds) => {
  const branches = pairs.map((pair) => anyPair(works, pair));
  const [ahead, ...flanks] = branches.slice(freeEnds);
  return { ends: branches.slice(0, freeEnds), flanks, ...(ahead && { ahead }) };
};

function islandOrSide(works: Works, pair: Pair): Branch {
  return pair.length === 2 ? island(works, pair) : sidePlatform(works, pair[0]!);
}

/** A spine with platforms branching off on both sides. */
const fishbone: ZonePlan = (works, pairs) => ({
  ahead: (run) => {
    const slots: Slot[] = [];
    for (const left = [...pairs]; left.length > 0;) {
      const splitsLine = left[0]!.length === 2 && (left.length === 1 || works.draws.chance(0.5));
      const ribs = splitsLine
        ? left.shift()!.map((berth) => sidePlatform(works, berth))
        : left.splice(0, 2).map((pair) => islandOrSide(works, pair));
      const sides = works.draws.shuffle(['left', 'right'] as const);
      slots.push({ parts: ribs.map((rib, i) => rib(sides[i]!)) });
    }
    return hallFromEnd({ kind: 'hall', run, half: 2, slots }, 'passage');
  },
});

/** A wide head concourse, level with the platforms, which all run out from one side of it. */
const terminus: ZonePlan = (works, pairs) => ({
  ahead: (run) => {
    const side = works.draws.pick(['left', 'right'] as const);
    const slots = pairs.map((pair) => ({ parts: [islandOrSide({ ...works, link: 'passage' }, pair)(side)] }));
    return hallFromEnd({ kind: 'hall', run, half: 3, slots }, works.link);
  },
});

function plansFor({ pairs }: Zone): ZonePlan[] {
  if (pairs.length > 3) return [fishbone, fishbone, gallery];
  if (pairs.length > 1) return [fishbone, gallery, terminus];
  return pairs[0]!.length === 1 ? [terminus, gallery, sideStop] : [sideStop, sideStop, gallery, gallery, fishbone];
}

function lobby(zone: Zone, heading: Direction, openings: Openings, draws: Stream): Part {
  const { ahead, flanks = [], ends = [] } = openings;
  const ids = zone.pairs.flat().sort((a, b) => a.track - b.track);
  const boards = [ids.slice(0, MOST_BOARD_ROWS), ids.slice(MOST_BOARD_ROWS, 2 * MOST_BOARD_ROWS)]
    .filter((berths) => berths.length > 0)
    .map((berths): Slot => ({ feature: { kind: 'board', ids: berths.map(({ id }) => id) } }));
  const facilities: Slot = { feature: { kind: 'facilities' } };
  // Only at a dead end, where it makes no walk longer.
  const poster: Slot[] = ends.length === 0 ? [{ feature: { kind: 'poster' } }] : [];
  // Northward gates have the adjuster in a wing of their own.
  const adjuster: Slot[] = heading === 'up' ? [] : [{ isByGates: true }];

  if (isVertical(heading)) {
    const run = draws.pick(['left', 'right'] as const);
    const [first, ...others] = flanks.map((flank): Slot => ({ parts: [flank(heading)] }));
    const door: Slot = { door: 'gates', parts: ahead ? [ahead(heading)] : [] };
    const slots = [...others, ...boards, door, ...adjuster, facilities, ...(first ? [first] : []), ...poster];
    const parts = ends.map((end, i) => end(i === 0 ? run : OPPOSITE[run]));
    return hallFromSide({ kind: 'hall', run, half: 2, slots, ends: parts }, heading);
  }
  const firstSide = draws.pick(['up', 'up', 'down'] as const);
  const junctions = [...(ahead ? [ahead] : []), ...flanks].map((branch, i): Slot => ({
    parts: [branch(i % 2 === 0 ? firstSide : OPPOSITE[firstSide])],
  }));
  const slots = [...adjuster, ...boards, ...junctions.slice(0, 1), facilities, ...junctions.slice(1), ...poster];
  return hallFromEnd({ kind: 'hall', run: heading, half: 3, slots, ends: ends.map((end) => end(heading)) }, 'gates');
}

/** An operator's gates and all that lies behind them. */
export function gatedZone(data: GeneratorData, zone: Zone, draws: Stream): Branch {
  return (heading) => {
    const length = draws.pick(data.platformLengths);
    const works: Works = { draws, length, link: draws.pick(['stairs', 'escalators']) };
    const openings = draws.pick(plansFor(zone))(works, zone.pairs, isVertical(heading) ? 2 : 1);
    const part = lobby(zone, heading, openings, draws);
    return { ...part, areas: part.areas.map((one) => ({ ...one, operator: zone.operator })) };
  };
}
