import { within, type Fault } from '../base/fault';
import type { Point } from '../base/grid';
import { ticks } from '../base/units';
import { checkErrands } from '../errands/checkErrands';
import type { StationId } from '../network/types';
import type { World } from './catalogue';
import { checkJourney, waysOn } from './checkJourney';
import { checkLegs } from './checkLegs';
import { checkShortcuts } from './checkShortcuts';
import { checkFacilities, checkStation } from './checkStation';
import { checkWords } from './checkWords';
import type { Layout } from './layout';
import { disruptionsOf, hasInterior, isJourney, type AuthoredLeg } from './legs';
import type { Leg, Level } from './schema';
import { servesEveryTrip } from './serves';
import { buildTimetables } from './timetable';
import { takesYouTo } from './trains';
import { variantsOf, varyPlan, withNotice, type Variant } from './variants';

function checkParty({ rules, companions }: World, party: readonly string[]): Fault[] {
  const { mostFollowers } = rules.party;
  if (party.length > mostFollowers)
    return [{ path: ['party'], cause: `a party has at most ${mostFollowers} followers` }];
  return party.flatMap((id, index) => {
    const path = ['party', index];
    if (party.indexOf(id) < index) return [{ path, cause: `"${id}" is in the party twice` }];
    const cause = `there is no companion "${id}"; these exist: ${Object.keys(companions).join(', ')}`;
    return Object.hasOwn(companions, id) ? [] : [{ path, cause }];
  });
}

function checkReward({ items }: World, { reward = [] }: Level): Fault[] {
  return reward.flatMap((id, index) => {
    const path = ['reward', index];
    if (reward.indexOf(id) < index) return [{ path, cause: `"${id}" is offered twice` }];
    return Object.hasOwn(items, id) ? [] : [{ path, cause: `there is no item "${id}" in items.json` }];
  });
}

function platformsTo(world: World, level: Level, to: StationId, layout: Layout): Point[] {
  return buildTimetables(world, layout, level.day ?? 'weekday', ticks(0))
    .filter(({ trains }) => trains.some(({ run }) => run && takesYouTo(run, to)))
    .flatMap(({ platform }) => platform.tiles);
}

function checkWayOn(world: World, level: Level, { to }: Leg, layout: Layout): Fault[] {
  const goals = isJourney(level) ? waysOn(world.network, level, layout) : platformsTo(world, level, to!, layout);
  if (goals.length === 0 && !isJourney(level))
    return [{ path: ['to'], cause: `no train from this station stops at "${to}"` }];
  const isFirst = layout.plan.station === level.legs[0]!.station;
  const starts = isFirst ? [layout.start] : layout.platforms.map(({ tiles }) => tiles[tiles.length >> 1]!);
  return checkShortcuts(world, layout, starts, goals);
}

function checkBudget({ rules }: World, { budget = 0 }: Level): Fault[] {
  const { mostOnCard } = rules.money;
  return budget > mostOnCard ? [{ path: ['budget'], cause: `a card holds at most ${mostOnCard} yen` }] : [];
}

/** A status sign is drawn and checked with the first notice that it may show. */
function checkInterior(world: World, level: Level, plan: AuthoredLeg): { layout: Layout; faults: Fault[] } {
  const { layout, faults } = checkStation(world, withNotice(plan, disruptionsOf(level)[0]), level.day ?? 'weekday');
  if (faults.length > 0 || !plan.forTrips) return { layout, faults };
  const cause =
    'trips need a platform for every line and heading, an exit, and one with "to" for each walk, and no status sign';
  const serves = servesEveryTrip(world.network, plan) && !plan.signs.some(({ style }) => style === 'status');
  return { layout, faults: serves ? [] : [{ path: ['forTrips'], cause }] };
}

/** Everything wrong with a level as it is written, and the layouts of its interiors for drawing. */
export function checkLevel(world: World, level: Level): { layouts: Layout[]; faults: Fault[] } {
  const faults = [...checkParty(world, level.party), ...checkReward(world, level), ...checkBudget(world, level)];
  const legFaults = checkLegs(world, level);
  const interiors = level.legs.flatMap((leg, index) =>
    hasInterior(leg) ? [{ leg, index, ...checkInterior(world, level, leg) }] : [],
  );
  const layouts = interiors.map(({ layout }) => layout);
  // An unknown station is told of once.
  const found =
    legFaults.length > 0 ? legFaults : interiors.flatMap((each) => within(['legs', each.index], each.faults));
  if (found.length === 0 && isJourney(level)) found.push(...checkJourney(world, level));
  if (found.length === 0)
    found.push(
      ...interiors.flatMap(({ leg, index, layout }) => within(['legs', index], checkWayOn(world, level, leg, layout))),
    );
  if (found.length === 0) found.push(...checkErrands(world, level));
  if (found.length === 0) found.push(...checkWords(world, level, layouts));
  // A generated station has both.
  const needsFacilities = level.party.length > 0 && interiors.length === level.legs.length;
  const facilities = needsFacilities ? checkFacilities(layouts).map((cause) => ({ path: ['party'], cause })) : [];
  return { layouts, faults: [...faults, ...found, ...facilities] };
}

function describe({ isMirrored, swapped, start }: Variant): string {
  const swaps = [0, 1, 2].filter((index) => swapped & (1 << index)).map((index) => `swaps[${index}]`);
  return [...(isMirrored ? ['the mirror'] : []), ...swaps, ...(start > 0 ? [`starts[${start - 1}]`] : [])].join(
    ' and ',
  );
}

/** For a level that passes as it is written: the faults of the first other layout of each interior that has any. */
export function checkVariants(world: World, level: Level): Fault[] {
  return level.legs.flatMap((leg, index) => {
    if (!hasInterior(leg)) return [];
    // Each start is tried once and the mirror once: neither changes what a swap does to the signs.
    const telling = variantsOf(leg).filter(
      ({ isMirrored, swapped, start }) => Number(isMirrored) + Number(swapped > 0) + Number(start > 0) === 1,
    );
    for (const variant of telling) {
      const { faults } = checkInterior(world, level, varyPlan(leg, variant));
      const told = faults.map(({ path, cause }) => ({ path, cause: `with ${describe(variant)}: ${cause}` }));
      if (told.length > 0) return within(['legs', index], told);
    }
    return [];
  });
}
