import type { Tally, Visit } from './state';

/**
 * The same as `{ ...visit, ...change }`, for what runs every tick. Written out in full it is ten times as fast, and
 * spreading was a third of a run by a bot.
 */
export function changeVisit(visit: Visit, change: Partial<Visit>): Visit {
  const copy = {
    tick: visit.tick,
    wallet: visit.wallet,
    party: visit.party,
    knowledge: visit.knowledge,
    tally: visit.tally,
    kind: visit.kind,
    site: visit.site,
    walk: visit.walk,
    activity: visit.activity,
    errands: visit.errands,
    signs: visit.signs,
    stoppedAt: visit.stoppedAt,
    peekedAt: visit.peekedAt,
    waylaid: visit.waylaid,
    seen: visit.seen,
    besideRightTrain: visit.besideRightTrain,
    missedRightTrain: visit.missedRightTrain,
    letGo: visit.letGo,
    rescanned: visit.rescanned,
    turnedBackAt: visit.turnedBackAt,
    allowedFor: visit.allowedFor,
    neededFrom: visit.neededFrom,
    sparedUntil: visit.sparedUntil,
  } satisfies Record<keyof Visit, unknown>;
  return Object.assign(copy, change);
}

/** For the counts that may grow every tick. */
export function added(tally: Tally, what: 'steps' | 'waited' | 'allowed', amount = 1): Tally {
  const copy = {
    steps: tally.steps,
    gatePassages: tally.gatePassages,
    asks: tally.asks,
    peeks: tally.peeks,
    loans: tally.loans,
    topUps: tally.topUps,
    missedTrains: tally.missedTrains,
    needsMet: tally.needsMet,
    wentHungry: tally.wentHungry,
    spoiledMeals: tally.spoiledMeals,
    stopsStood: tally.stopsStood,
    secondChances: tally.secondChances,
    quizzes: tally.quizzes,
    quizScore: tally.quizScore,
    waited: tally.waited,
    allowed: tally.allowed,
  } satisfies Record<keyof Tally, unknown>;
  const counts: Record<typeof what, number> = copy;
  counts[what] += amount;
  return copy;
}
