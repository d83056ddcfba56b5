import { say } from '../language/phrases';
import type { World } from '../level/catalogue';
import { sayStations } from '../level/trains';
import { boundsAt } from '../network/bounds';
import { loopSide, towards } from '../network/towards';
import type { Bound, DayKind, Heading, Line, LineId, Network, StationId } from '../network/types';
import type { Badge } from './badges';

/** Undefined where that kind of train does not run. */
export type Calling = 'calls' | 'passes' | undefined;

export interface ChartRow {
  readonly station: StationId;
  readonly badge: Badge;
  /** One for each of the chart's types. */
  readonly callings: readonly Calling[];
  /** What the platform signs say here; `forward` is down the chart. Given at one station, or else at both ends. */
  readonly signs: Readonly<Partial<Record<Heading, string>>>;
}

/** The stopping-pattern chart that hangs on a platform. */
export interface LineChart {
  /** In Japanese, the one with most stops first. */
  readonly types: readonly string[];
  readonly rows: readonly ChartRow[];
  /** The lines that its trains run on to. */
  readonly through: readonly LineId[];
}

interface Pattern {
  readonly type: string;
  readonly callings: Calling[];
}

/** Services of one type share a column unless they disagree about a station. */
function patternsOn({ services }: Network, line: Line, day: DayKind): Pattern[] {
  const patterns: Pattern[] = [];
  for (const { hops, passes } of services.values()) {
    const own = hops.filter(({ from }) => from.line === line.id);
    if (!own[0]) continue;
    const { type } = own[0];
    const reached = new Set(own.flatMap(({ from, to }) => [from.stop, to.stop]));
    const callings = line.stops.map(({ station }, stop): Calling =>
      reached.has(stop) ? (passes[day].has(station) ? 'passes' : 'calls') : undefined,
    );
    const agrees = (calling: Calling, stop: number): boolean => !calling || calling === (callings[stop] ?? calling);
    const twin = patterns.find((other) => other.type === type && other.callings.every(agrees));
    if (twin) callings.forEach((calling, stop) => (twin.callings[stop] ??= calling));
    else patterns.push({ type, callings });
  }
  const passed = ({ callings }: Pattern): number => callings.filter((calling) => calling !== 'calls').length;
  return patterns.sort((a, b) => passed(a) - passed(b));
}

function sayDirection(world: World, bound: Bound): string {
  const side = loopSide(world.network, bound);
  const toward = sayStations(world, 'toward', towards(world.network, bound));
  return side ? `${say(world.lexicon, `${side}Loop`)} ${toward}` : toward;
}

/** Unlike a station's usual badge, this tells the Oedo line's two stops at one station apart by position. */
function stopBadge({ stops, colour, shape }: Line, stop: number): Badge {
  const [, code = '', number = ''] = /^(\D*)(.*)$/.exec(stops[stop]!.number) ?? [];
  return { code, number, colour, shape };
}

export function viewLineChart(world: World, id: LineId, day: DayKind, signsAt: StationId | undefined): LineChart {
  const { network } = world;
  const line = network.lines.get(id)!;
  const patterns = patternsOn(network, line, day);
  const isOnLine = line.stops.some(({ station }) => station === signsAt);
  const rows = line.stops.map(({ station }, stop): ChartRow => {
    const showsSigns = isOnLine ? station === signsAt : stop === 0 || stop === line.stops.length - 1;
    const bounds = showsSigns ? boundsAt(network, station, day) : [];
    return {
      station,
      badge: stopBadge(line, stop),
      callings: patterns.map(({ callings }) => callings[stop]),
      signs: Object.fromEntries(
        bounds
          .filter((bound) => bound.line === id && bound.stop === stop)
          .map((bound) => [bound.heading, sayDirection(world, bound)]),
      ),
    };
  });
  const through = [...network.services.values()]
    .map(({ hops }) => hops.map(({ from }) => from.line))
    .filter((lines) => lines.includes(id))
    .flat();
  return {
    types: patterns.map(({ type }) => type),
    rows,
    through: [...new Set(through)].filter((other) => other !== id),
  };
}
