import { within, type Fault } from '../base/fault';
import { hasInterior, isJourney } from './legs';
import type { World } from './catalogue';
import { checkLastTrainPlans } from './checkLastTrains';
import type { Leg, Level, StationPlan } from './schema';

const INTERIOR = ['theme', 'map', 'platforms', 'signs'] as const;
const FLOORS = '.,:+';

function unless(holds: boolean, path: Fault['path'], cause: string): Fault[] {
  return holds ? [] : [{ path, cause }];
}

function checkVariation({
  swaps = [],
  starts = [],
  platforms,
  exits = [],
  places: counters = [],
  map,
}: StationPlan): Fault[] {
  const areAmong = (places: readonly { id: string }[], ids: readonly string[]): boolean =>
    places.filter(({ id }) => ids.includes(id)).length === 2;
  return [
    ...swaps.flatMap(({ places }, index) =>
      unless(
        [platforms, exits, counters].some((kind) => areAmong(kind, places)),
        ['swaps', index, 'places'],
        'a swap names two platforms, two exits or two places of this station',
      ),
    ),
    ...starts.flatMap(([x, y], index) =>
      unless(FLOORS.includes(map[y]?.[x] ?? '#'), ['starts', index], `there is no bare floor at ${x},${y}`),
    ),
  ];
}

function checkLeg({ network }: World, level: Level, leg: Leg, index: number): Fault[] {
  const isLast = index === level.legs.length - 1;
  const journey = isJourney(level);
  const before = level.legs[index - 1];
  const lacking = INTERIOR.filter((field) => leg[field] === undefined);
  const mayBeBare = journey && lacking.length === INTERIOR.length;
  const needInterior = (
    ['exits', 'swaps', 'starts', 'shuffleTimes', 'shortcuts', 'forTrips', 'disruptions'] as const
  ).filter((field) => leg[field] && !hasInterior(leg));
  const forJourneys = (['timetable', 'goals', 'disruptions', 'mustChange'] as const).filter(
    (field) => leg[field] && !journey,
  );
  const strangeGoal = leg.goals?.find((goal) => !leg.exits?.some(({ id }) => id === goal));
  return [
    ...unless(network.stations.has(leg.station), ['station'], `there is no station "${leg.station}"`),
    ...unless(!leg.to || network.stations.has(leg.to), ['to'], `there is no station "${leg.to}"`),
    ...unless(journey || leg.to !== undefined, [], 'this leg needs a "to", since the last one has one'),
    ...unless(
      !before?.to || before.to === leg.station,
      ['station'],
      `the leg before ends at "${before?.to}", so this one must start there`,
    ),
    ...unless(
      !journey || level.legs.findIndex(({ station }) => station === leg.station) === index,
      ['station'],
      `a journey passes "${leg.station}" only once`,
    ),
    ...unless(lacking.length === 0 || mayBeBare, [], `this leg's interior lacks "${lacking.join('", "')}"`),
    ...needInterior.map((field) => ({ path: [field], cause: `"${field}" needs a leg with an interior` })),
    ...forJourneys.map((field) => ({ path: [field], cause: `"${field}" is for journeys, whose last leg has no "to"` })),
    ...unless(!leg.timetable || !hasInterior(leg), ['timetable'], 'an interior lists its trains on its platforms'),
    ...unless(
      Boolean(level.bus) || !leg.platforms?.some(({ isBay }) => isBay),
      ['platforms'],
      'only a level with "bus" has bays',
    ),
    ...unless(!leg.mustChange || (index > 0 && !isLast), ['mustChange'], 'nobody changes at the first or last station'),
    ...unless(!leg.goals || isLast, ['goals'], 'only the last leg has "goals"'),
    ...unless(!strangeGoal, ['goals'], `this station has no exit called "${strangeGoal}"`),
    ...(hasInterior(leg) ? checkVariation(leg) : []),
  ];
}

/** Whether the legs make a guided level or a journey at all. No map is read until they do. */
export function checkLegs(world: World, level: Level): Fault[] {
  const journey = isJourney(level);
  return [
    ...unless(!journey || level.legs.length > 1, ['legs', 0], 'this leg needs a "to", or a leg after it for the goal'),
    ...unless(journey || level.fare !== undefined, ['fare'], 'this field is missing: a guided level needs it'),
    ...unless(!journey || level.fare === undefined, ['fare'], 'a journey pays the real fares, so it has no "fare"'),
    ...level.legs.flatMap((leg, index) => within(['legs', index], checkLeg(world, level, leg, index))),
    ...level.legs.flatMap((leg, index) => within(['legs', index], checkLastTrainPlans(world, level, leg))),
  ];
}
