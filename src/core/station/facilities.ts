import { samePoint } from '../base/grid';
import { roll } from '../base/random';
import { distanceField, stepsAt } from '../base/search';
import { ticks, ticksOf, yen, type Yen } from '../base/units';
import type { Meter } from '../level/companions';
import { facilityAt, type Facility } from '../level/layout';
import { isPhoneDead, spend } from '../wallet/wallet';
import { count, FULL_METER, leaderTile, refuse, type Emit, type Visit } from './state';

const KINDS = ['toilet', 'kiosk'] as const;
export const REFILLS: Readonly<Record<Facility['kind'], readonly Meter[]>> = {
  toilet: ['toilet'],
  kiosk: ['food', 'drink'],
};

function refillsAt({ site }: Visit, kind: Facility['kind']): readonly Meter[] {
  return kind === 'toilet' && site.world.rules.party.waterAtToilets ? [...REFILLS.toilet, 'drink'] : REFILLS[kind];
}

export function priceOf({ site, party }: Visit, { kind, isBargain }: Facility): Yen {
  const { kioskYenEach, bargainShare } = site.world.rules.party;
  return yen(kind === 'kiosk' ? kioskYenEach * party.followers.length * (isBargain ? bargainShare : 1) : 0);
}

function needsFor(visit: Visit, kind: Facility['kind']): number {
  const { party, site } = visit;
  const refills = refillsAt(visit, kind);
  let needs = 0;
  for (const { meters } of party.followers) {
    for (const meter of refills) if (meters[meter] < site.world.rules.party.needBelow) needs++;
  }
  return needs;
}

/** Remembers where each need arose, so that the par can allow for the detour that it causes. */
export function noteNeeds(visit: Visit): Visit {
  const arisen = KINDS.find((kind) => !visit.neededFrom[kind] && needsFor(visit, kind) > 0);
  return arisen ? { ...visit, neededFrom: { ...visit.neededFrom, [arisen]: leaderTile(visit) } } : visit;
}

export function enterFacility(visit: Visit, facility: Facility, emit: Emit): Visit {
  const { kind, closed } = facility;
  const { party } = visit.site.world.rules;
  const followers = visit.party.followers.length;
  if (closed) return refuse(visit, kind === 'toilet' ? 'cleaning' : 'soldOut', emit);
  if (followers === 0) return refuse(visit, 'nobodyNeedsIt', emit);
  const price = priceOf(visit, facility);
  const source = isPhoneDead(visit.wallet, visit.tick) ? 'cash' : 'balance';
  if (price > visit.wallet[source]) {
    emit(source === 'cash' ? { kind: 'refused', reason: 'tooLittleCash' } : { kind: 'cardShort', at: 'kiosk', price });
    return visit;
  }
  const duration = ticksOf(kind === 'toilet' ? party.toiletSecEach * followers : party.kioskSec);
  const wallet = spend(visit.wallet, source, price);
  return { ...visit, wallet, activity: { kind, from: visit.tick, until: ticks(visit.tick + duration) } };
}

function parForStop(visit: Visit, kind: Facility['kind'], duration: number): number {
  const { layout, wayOn, world } = visit.site;
  const from = visit.neededFrom[kind];
  const here = leaderTile(visit);
  if (!from) return 0;
  if (samePoint(from, here)) return duration;
  const detour = stepsAt(distanceField(layout.terrain, [here]), from) + stepsAt(wayOn, here) - stepsAt(wayOn, from);
  return duration + (detour > 0 ? ticksOf(detour * world.rules.stars.parSecPerTile) : 0);
}

/** Fixed by the kiosk, so that its second helping is as good or as bad as the first. */
function isSpoiled({ site }: Visit, { at, isBargain }: Facility): boolean {
  return isBargain && roll(site.seed, 'spoiled', site.stage, at.x, at.y) < site.world.rules.party.spoiledChance;
}

export function leaveFacility(visit: Visit, duration: number, emit: Emit): Visit {
  const facility = facilityAt(visit.site.layout, leaderTile(visit))!;
  const { kind } = facility;
  const forRefilled = <Value>(value: Value): Partial<Record<Meter, Value>> =>
    Object.fromEntries(refillsAt(visit, kind).map((meter) => [meter, value]));
  const reliefEnds = ticks(visit.tick + ticksOf(visit.site.world.rules.party.reliefSec));
  const followers = visit.party.followers.map((follower) => ({
    ...follower,
    meters: { ...follower.meters, ...forRefilled(FULL_METER) },
  }));
  emit({ kind: 'refreshed', at: kind, paid: priceOf(visit, facility) });
  if (isSpoiled(visit, facility)) emit({ kind: 'spoiled' });
  const fed = count(visit, 'spoiledMeals', Number(isSpoiled(visit, facility)));
  return {
    ...count(count(fed, 'needsMet', needsFor(visit, kind)), 'allowed', parForStop(visit, kind, duration)),
    party: { ...visit.party, followers },
    neededFrom: { ...visit.neededFrom, [kind]: undefined },
    sparedUntil: { ...visit.sparedUntil, ...forRefilled(reliefEnds) },
  };
}
