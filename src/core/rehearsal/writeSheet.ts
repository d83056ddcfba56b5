import { say } from '../language/phrases';
import type { World } from '../level/catalogue';
import { sayStations } from '../level/trains';
import { stopsOf } from '../network/runs';
import { loopSide, towards } from '../network/towards';
import type { Bound, DayKind, LineId, OperatorId, Route, RouteLeg, Run } from '../network/types';
import { lineBadge, lineEntry, stationBadge, stationEntry } from '../view/badges';
import type { SheetData } from './schema';
import { sortTrains } from './sortTrains';
import type { Approach, RideStep, SheetLine, SheetStop, Step, ThroughRun, TripSheet } from './types';

interface Setting {
  readonly world: World;
  readonly data: SheetData;
  readonly day: DayKind;
}

function operatorOf({ world }: Setting, line: LineId): OperatorId {
  return world.network.lines.get(line)!.operator;
}

function sheetLine({ world }: Setting, line: LineId): SheetLine {
  return { name: lineEntry(world, line), badge: lineBadge(world, line) };
}

function sheetStop({ world }: Setting, { station, line }: Bound): SheetStop {
  return { name: stationEntry(world, station), badge: stationBadge(world, station, [line]) };
}

function approachTo(setting: Setting, { station, line }: Bound, earlier: readonly RouteLeg[]): Approach {
  const left = earlier.flatMap(stopsOf).at(-1);
  if (!left) return 'enter';
  const [was, is] = [operatorOf(setting, left.line), operatorOf(setting, line)];
  const staysPut = left.station === station;
  if (staysPut && left.line === line) return 'sameLine';
  if (was === is && !staysPut) return 'afterWalk';
  if (was === is) return setting.data.companies[is]!.orangeGates ? 'orangeGates' : 'sameCompany';
  const sharing = setting.data.sharedGates[station] ?? [];
  return staysPut && sharing.includes(was) && sharing.includes(is) ? 'sharedGates' : 'otherCompany';
}

function joinsSubways(setting: Setting, legs: readonly RouteLeg[], walk: number): boolean {
  const ends = [legs.slice(0, walk).flatMap(stopsOf).at(-1), legs.slice(walk).find(({ run }) => run)?.run?.from];
  return ends.every((end) => end && setting.data.companies[operatorOf(setting, end.line)]!.orangeGates);
}

function directionOf({ world }: Setting, bound: Bound): string {
  const side = loopSide(world.network, bound);
  const toward = sayStations(world, 'toward', towards(world.network, bound));
  return side ? `${say(world.lexicon, `${side}Loop`)} ${toward}` : toward;
}

function throughRuns(setting: Setting, leg: RouteLeg, run: Run): ThroughRun[] {
  const { network, lexicon } = setting.world;
  const { hops } = network.services.get(run.service)!;
  const changes = stopsOf(leg)
    .slice(0, -1)
    .flatMap(({ onward }) => onward ?? []);
  // A service lists its hops one way only, and has one type on each line.
  const types = changes.map(({ line }) => hops.find(({ from }) => from.line === line)!.type);
  return changes.map(({ station, line }, index) => ({
    at: stationEntry(setting.world, station),
    line: sheetLine(setting, line),
    type: types[index] === (types[index - 1] ?? run.type) ? undefined : lexicon.bySpelling.get(types[index]!),
  }));
}

function rideStep(setting: Setting, leg: RouteLeg, run: Run, earlier: readonly RouteLeg[]): RideStep {
  const { world, data, day } = setting;
  const operator = operatorOf(setting, run.from.line);
  const approach = approachTo(setting, run.from, earlier);
  const passesGates = approach === 'enter' || approach === 'otherCompany';
  const calls = stopsOf(leg)
    .filter((stop) => stop.calls)
    .map((stop) => sheetStop(setting, stop));
  return {
    kind: 'ride',
    approach,
    company: world.lexicon.bySpelling.get(world.network.operators.get(operator)!.ja)!,
    gates: passesGates ? `${data.companies[operator]!.gates} ${say(world.lexicon, 'gates')}` : undefined,
    line: sheetLine(setting, run.from.line),
    direction: directionOf(setting, run.from),
    ...sortTrains(world, data, day, run, leg.to),
    through: throughRuns(setting, leg, run),
    from: sheetStop(setting, run.from),
    calls,
    to: calls.at(-1)!,
    minutes: leg.minutes,
  };
}

/** What to look for at each step of a route. It draws on no interior and no timetable, since those are invented. */
export function writeSheet(world: World, data: SheetData, route: Route, day: DayKind): TripSheet {
  const setting = { world, data, day };
  const { legs, minutes, yen, transfers } = route;
  const lastRide = legs.findLast(({ run }) => run);
  const steps = legs.flatMap((leg, index): Step[] => {
    if (!leg.run) {
      const [from, to] = [stationEntry(world, leg.from), stationEntry(world, leg.to)];
      return [{ kind: 'walk', from, to, minutes: leg.minutes, byOrangeGates: joinsSubways(setting, legs, index) }];
    }
    const ride = rideStep(setting, leg, leg.run, legs.slice(0, index));
    return leg === lastRide ? [ride, { kind: 'exit', at: ride.to }] : [ride];
  });
  const [from, to] = [stationEntry(world, legs[0]!.from), stationEntry(world, legs.at(-1)!.to)];
  return { from, to, day, minutes, yen, transfers, steps };
}
