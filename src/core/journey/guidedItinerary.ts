import type { Point } from '../base/grid';
import { distanceField, stepsAt } from '../base/search';
import { yen } from '../base/units';
import type { World } from '../level/catalogue';
import type { Layout } from '../level/layout';
import { destinationOf, isJourney, startClock, type AuthoredLeg } from '../level/legs';
import type { Level } from '../level/schema';
import { seededLayout } from '../level/seededLayout';
import { termsOfLevel } from '../level/terms';
import { buildTimetables } from '../level/timetable';
import { takesYouTo } from '../level/trains';
import { inSeedOrder } from '../level/variants';
import { runsFrom } from '../network/runs';
import type { DayKind, Network, RouteLeg, Run, StationId } from '../network/types';
import { parFor } from '../score/stars';
import { prepareSite } from '../station/startVisit';
import type { Site } from '../station/state';
import { NO_LOADOUT } from '../stats/loadout';
import { inCoins } from '../wallet/tickets';
import { arrivalTile } from './arrivalTile';
import type { Course, Itinerary, LossReason, PlayOptions } from './state';

/** With every door shut, so that a shortcut is a gain. */
function stepsForPar({ layout, timetables, rightTrains, wayOn }: Site, shut: Layout, from: Point): number {
  if (layout === shut) return stepsAt(wayOn, from);
  const right = timetables.filter(({ trains }) => trains.some((train) => rightTrains.has(train)));
  const goals = right.flatMap(({ platform }) => platform.tiles);
  return stepsAt(distanceField(shut.terrain, goals), from);
}

function whyWrong(network: Network, day: DayKind, run: Run, goal: StationId): LossReason {
  if (run.ahead.some(({ station, calls }) => station === goal && !calls)) return 'doesNotStop';
  const serves = (heading: Run['from']['heading']): boolean =>
    runsFrom(network, { ...run.from, heading }, day).some((other) => takesYouTo(other, goal));
  if (serves(run.from.heading === 'forward' ? 'backward' : 'forward')) return 'wrongDirection';
  const usual = runsFrom(network, run.from, day).find(({ service }) => service === run.service);
  return usual && takesYouTo(usual, goal) ? 'endsShort' : 'wrongLine';
}

function quickestRide({ rightTrains, layout }: Site, to: StationId): RouteLeg | undefined {
  const rides = [...rightTrains].flatMap(({ run }) => {
    const stop = run?.ahead.find(({ station }) => station === to);
    return stop ? [{ run, from: layout.plan.station, to, minutes: stop.minutes }] : [];
  });
  return rides.sort((a, b) => a.minutes - b.minutes)[0];
}

type GuidedLeg = AuthoredLeg & { readonly to: StationId };

/** For a guided level that has passed its checks. Boarding the last leg's right train wins. */
export function guidedItinerary(world: World, level: Level, options: PlayOptions): Itinerary {
  if (isJourney(level)) throw new RangeError(`"${level.id}" is a journey, which levelItinerary plans.`);
  const { seed, mode = level.mode ?? 'signs', difficulty = level.difficulty } = options;
  const day = level.day ?? 'weekday';
  const fare = level.fare!;
  const terms = termsOfLevel(world.rules, level);
  const legAt = (course: Course): GuidedLeg => level.legs[course.legs.length] as GuidedLeg;
  return {
    world,
    level,
    from: level.legs[0]!.station,
    to: destinationOf(level),
    seed,
    difficulty,
    mode,
    day,
    clock: startClock(level),
    party: level.party,
    terms,
    loadout: NO_LOADOUT,
    enter: (arrival, worn) => {
      const leg = legAt(arrival.course);
      const layout = seededLayout(world, leg, { seed, worn });
      const timetables = buildTimetables(world, layout, day, arrival.tick, ({ plan }) => ({
        ...plan,
        trains: plan.trains && inSeedOrder(plan.trains, seed, leg.station, plan.id),
      }));
      const rightTrains = timetables.flatMap(({ trains }) =>
        trains.filter(({ run }) => run && takesYouTo(run, leg.to)),
      );
      const rightOperators = new Set(rightTrains.map(({ run }) => world.network.lines.get(run!.from.line)!.operator));
      const site = prepareSite({
        world,
        layout,
        timetables,
        openedAt: arrival.tick,
        seed,
        stage: `${level.id}/${arrival.course.legs.length}`,
        difficulty,
        terms,
        entryFare: () => yen(fare),
        faresAhead: (operator) =>
          rightOperators.has(operator) ? [{ to: leg.to, amount: inCoins(fare), byCard: yen(fare) }] : [],
        rightTrains: new Set(rightTrains),
        rightExits: [],
        exits: 'closed',
      });
      const at = arrivalTile(world, layout, arrival);
      return { site, at, parSec: parFor(world.rules, stepsForPar(site, seededLayout(world, leg, { seed }), at)) };
    },
    judgeRide: (course, run, passed) => {
      const leg = legAt(course);
      if (!takesYouTo(run, leg.to)) return whyWrong(world.network, day, run, leg.to);
      if (leg === level.legs.at(-1)) return 'won';
      return run.ahead.slice(0, passed).some(({ station }) => station === leg.to) ? 'tooFar' : undefined;
    },
    judgeWalk: () => undefined,
    mayGetOff: (course, station) => station === legAt(course).to,
    nextLeg: (course, site) => quickestRide(site, legAt(course).to),
  };
}
