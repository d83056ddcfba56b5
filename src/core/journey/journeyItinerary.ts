import type { Catalogue } from '../level/catalogue';
import { endsTheDay } from '../level/lastTrains';
import { destinationOf, disruptionsOf, hasInterior, startClock, type AuthoredLeg } from '../level/legs';
import type { Leg, Level, PlatformPlan } from '../level/schema';
import { seededLayout } from '../level/seededLayout';
import { canBegin, hasPlatform, standInFor } from '../level/serves';
import { termsOfLevel } from '../level/terms';
import { bySeed, inSeedOrder } from '../level/variants';
import { arrivalBound } from '../network/bounds';
import { without } from '../network/suspensions';
import type { Network, StationId } from '../network/types';
import { NO_LOADOUT } from '../stats/loadout';
import { withoutOtherChanges } from './lastTrains';
import { changingAt } from './mustChange';
import { createNavigator, type Navigator } from './navigator';
import { networkRules, type Interior } from './networkRules';
import type { Arrival, Itinerary, PlayOptions } from './state';
import { stationLayoutFor } from './stationPlanFor';

/** A party that comes by a way of its own may need a platform that the author had no use for. */
function suits(network: Network, navigator: Navigator, leg: AuthoredLeg, { by, course }: Arrival): boolean {
  // The exits to choose between are in no generated station, so any platform behind the same gates will do.
  if (by && leg.goals) return standInFor(network, leg, arrivalBound(network, by)) !== undefined;
  const [onward] = navigator.routesOn(course);
  return (
    (!by || hasPlatform(network, leg, arrivalBound(network, by))) &&
    (!onward || canBegin(network, leg, onward.legs[0]!))
  );
}

function listedTrains(leg: Leg | undefined, plan: PlatformPlan): PlatformPlan | undefined {
  const listed = leg?.timetable?.find(({ line, heading }) => line === plan.line && heading === plan.heading);
  return listed && { ...plan, trains: listed.trains, schedule: listed.schedule ?? plan.schedule };
}

/** For a journey that has passed its checks: a trip with the level's terms, interiors, trains and disruption. */
export function journeyItinerary(catalogue: Catalogue, level: Level, options: PlayOptions): Itinerary {
  const { seed, mode = level.mode ?? 'signs', difficulty = level.difficulty, due } = options;
  const { network } = catalogue;
  const disruption = bySeed(disruptionsOf(level), seed);
  const running = without(network, disruption?.suspends ?? []);
  const isNight = endsTheDay(level);
  const towards = (goal: StationId): Navigator =>
    createNavigator(running, level.legs[0]!.station, goal, level.day ?? 'weekday');
  const byDay = level.legs
    .filter(({ mustChange }) => mustChange)
    .reduce((onward, { station }) => changingAt(onward, station, towards(station)), towards(destinationOf(level)));
  const onward = level.legs.slice(1).map(({ station }) => station);
  const navigator = isNight ? withoutOtherChanges(byDay, onward) : byDay;
  const { goals = [], exits } = level.legs.at(-1)!;

  const interiorAt = (arrival: Arrival, worn: readonly string[]): Interior => {
    const { station } = arrival;
    const leg = level.legs.find((each) => each.station === station);
    const stage = `${level.id}/${station}`;
    const shuffled = (plan: PlatformPlan | undefined): PlatformPlan | undefined =>
      plan?.trains ? { ...plan, trains: inSeedOrder(plan.trains, seed, station, plan.id) } : plan?.lastTrains && plan;
    const closed = (plan: PlatformPlan): PlatformPlan => ({ ...plan, trains: undefined, lastTrains: [] });
    if (!leg || !hasInterior(leg) || !suits(network, navigator, leg, arrival)) {
      const layout = stationLayoutFor(catalogue, station, seed, due);
      return { layout, stage, authored: isNight ? closed : (plan) => shuffled(listedTrains(leg, plan)) };
    }
    const layout = seededLayout(catalogue, leg, { seed, worn, disruption });
    return { layout, shut: seededLayout(catalogue, leg, { seed, disruption }), stage, authored: shuffled };
  };

  const facts = {
    to: destinationOf(level),
    exit: exits?.find(({ id }) => id === bySeed(goals, seed))?.ja,
    seed,
    difficulty,
    day: level.day ?? 'weekday',
    terms: termsOfLevel(catalogue.rules, level),
  };
  const via = level.legs.map(({ station }) => station);
  return {
    ...facts,
    world: catalogue,
    level,
    from: via[0]!,
    mode,
    clock: startClock(level),
    party: level.party,
    loadout: NO_LOADOUT,
    due,
    ...networkRules({ ...facts, catalogue, navigator, interiorAt, via, suspended: disruption?.suspends }),
  };
}
