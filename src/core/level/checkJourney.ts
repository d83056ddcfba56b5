import { within, type Fault } from '../base/fault';
import type { Point } from '../base/grid';
import { checkJapanese } from '../language/checkJapanese';
import { parsePhrases } from '../language/phrases';
import { arrivalBound, boundsAt } from '../network/bounds';
import { findRoutes } from '../network/findRoutes';
import { stopsOf } from '../network/runs';
import { without } from '../network/suspensions';
import type { Bound, DayKind, Network, Route, RouteLeg } from '../network/types';
import type { World } from './catalogue';
import { checkSchedule, checkTrains } from './checkStation';
import type { Layout } from './layout';
import { destinationOf, disruptionsOf, hasInterior, type AuthoredLeg } from './legs';
import { spellSuspensions, suspensionsIn } from './notices';
import type { Disruption, Leg, Level } from './schema';
import { canBegin, hasPlatform } from './serves';

function routesUnder(network: Network, level: Level, disruption: Disruption | undefined): readonly Route[] {
  const running = without(network, disruption?.suspends ?? []);
  const routes = findRoutes(running, level.legs[0]!.station, destinationOf(level), level.day ?? 'weekday');
  const changes = level.legs.filter(({ mustChange }) => mustChange);
  return routes.filter(({ legs }) => changes.every(({ station }) => legs.some(({ to }) => to === station)));
}

/** The valid routes, under each disruption that a seed may pick. */
export function routesOf(network: Network, level: Level): (readonly Route[])[] {
  const disruptions = disruptionsOf(level);
  return (disruptions.length > 0 ? disruptions : [undefined]).map((each) => routesUnder(network, level, each));
}

function hopsOf(network: Network, level: Level): RouteLeg[] {
  return routesOf(network, level).flatMap((routes) => routes.flatMap(({ legs }) => legs));
}

/** The tiles where the party may rightly leave a station: by train, on foot, or at the goal. */
export function waysOn(network: Network, level: Level, { plan, platforms, exits }: Layout): Point[] {
  const { goals } = level.legs.at(-1)!;
  if (plan.station === destinationOf(level))
    return exits.filter((exit) => goals?.includes(exit.plan.id) ?? true).flatMap(({ tiles }) => tiles);
  const onward = hopsOf(network, level).filter(({ from }) => from === plan.station);
  return [
    ...platforms.filter((each) =>
      onward.some((hop) => hop.run && canBegin(network, { ...plan, platforms: [each.plan] }, hop)),
    ),
    ...exits.filter((each) => onward.some(({ run, to }) => !run && to === each.plan.to)),
  ].flatMap(({ tiles }) => tiles);
}

function spell({ line, heading }: Bound): string {
  return `"${line} ${heading}"`;
}

function checkServes(network: Network, level: Level, leg: AuthoredLeg): Fault[] {
  const causes = hopsOf(network, level).flatMap((hop) => {
    const { run, from, to } = hop;
    if (from === leg.station && !canBegin(network, leg, hop))
      return run ? `a platform for ${spell(run.from)}, towards "${to}"` : `an exit with "to": "${to}"`;
    const stop = run && to === leg.station && stopsOf(hop).at(-1);
    const bound = stop && arrivalBound(network, stop);
    return bound && !hasPlatform(network, leg, bound)
      ? `a platform for ${spell(bound)}, to arrive at from "${from}"`
      : [];
  });
  const isGoal = leg.station === destinationOf(level);
  if (isGoal && !leg.exits?.length) causes.push('an exit');
  return [...new Set(causes)].map((what) => ({ path: ['platforms'], cause: `a valid route needs ${what}` }));
}

function checkTimetable(world: World, day: DayKind, { station, timetable = [] }: Leg): Fault[] {
  return timetable.flatMap(({ line, heading, trains, schedule }, index) => {
    const bound = boundsAt(world.network, station).find((each) => each.line === line && each.heading === heading);
    const faults = bound
      ? [
          ...checkTrains(world, bound, day, trains),
          ...within(['schedule'], schedule ? checkSchedule(world, schedule) : []),
        ]
      : [{ path: ['line'], cause: `no train leaves ${station} as "${line} ${heading}"` }];
    return within(['timetable', index], faults);
  });
}

function checkDisruption({ network, lexicon }: World, level: Level, leg: Leg, disruption: Disruption): Fault[] {
  const { suspends, notice } = disruption;
  const unreadable = notice.flatMap((row, index) =>
    checkJapanese(lexicon, row).map((cause) => ({ path: ['notice', index], cause })),
  );
  if (unreadable.length > 0) return unreadable;
  const said = spellSuspensions(
    notice.flatMap((row) => suspensionsIn(network, leg.station, parsePhrases(lexicon, row))),
  );
  const meant = spellSuspensions(suspends);
  if (said !== meant) return [{ path: ['notice'], cause: `the notice stops ${said}, but "suspends" stops ${meant}` }];
  const isCutOff = routesUnder(network, level, disruption).length === 0;
  return isCutOff ? [{ path: ['suspends'], cause: 'with this standing still, no route reaches the goal' }] : [];
}

function checkDisruptions(world: World, level: Level, leg: Leg): Fault[] {
  const { disruptions = [], signs = [] } = leg;
  if (disruptions.length > 0 && !signs.some(({ style }) => style === 'status'))
    return [{ path: ['disruptions'], cause: 'nothing tells of it: the station needs a sign with "style": "status"' }];
  return disruptions.flatMap((each, index) => within(['disruptions', index], checkDisruption(world, level, leg, each)));
}

/** For a journey whose interiors have passed: whatever the seed stops, it can be read about and a way is left. */
export function checkJourney(world: World, level: Level): Fault[] {
  const eachLeg = (check: (leg: Leg) => Fault[]): Fault[] =>
    level.legs.flatMap((leg, index) => within(['legs', index], check(leg)));
  const faults = eachLeg((leg) => [
    ...checkTimetable(world, level.day ?? 'weekday', leg),
    ...checkDisruptions(world, level, leg),
    ...(leg.mustChange && routesUnder(world.network, level, undefined).length === 0
      ? [{ path: ['mustChange'], cause: `no valid route changes at "${leg.station}"` }]
      : []),
  ]);
  return faults.length > 0
    ? faults
    : eachLeg((leg) => (hasInterior(leg) ? checkServes(world.network, level, leg) : []));
}
