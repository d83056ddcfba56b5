import { stream } from '../base/random';
import { yen, type Yen } from '../base/units';
import type { World } from '../level/catalogue';
import { FULL_BATTERY, type Terms } from '../level/terms';
import { lowestFare, routeFare } from '../network/fares';
import { easiestRoute } from '../network/findRoutes';
import { boardsOn, legsBehindGates } from '../network/gatedLegs';
import { stopsOf } from '../network/runs';
import type { Network, OperatorId, Route, RouteLeg } from '../network/types';
import type { Fare } from '../minigames/machine/order';
import { inCoins } from '../wallet/tickets';

const YEN_NOTE = 1000;

function inNotes(amount: number): Yen {
  return yen(Math.ceil(amount / YEN_NOTE) * YEN_NOTE);
}

function surchargesOf(legs: readonly RouteLeg[]): number {
  return legs.reduce((sum, { run }) => sum + (run?.surcharge ?? 0), 0);
}

export function faresAhead(network: Network, terms: Terms, routes: readonly Route[], operator: OperatorId): Fare[] {
  const fares = routes
    .filter(({ legs }) => boardsOn(network, legs[0]) === operator)
    .map(({ legs }) => legsBehindGates(network, legs))
    .map((legs) => {
      const byCard = yen(routeFare(network, legs) - (terms.expressTickets ? surchargesOf(legs) : 0));
      return { to: legs.at(-1)!.to, amount: inCoins(byCard), byCard };
    });
  return fares.filter(({ to }, index) => fares.findIndex((other) => other.to === to) === index);
}

function secondsOnTrains({ rules: { rides } }: World, { legs }: Route, difficulty: number): number {
  const hopSec = difficulty >= rides.ticker.fromDifficulty ? rides.ticker.hopSec : rides.hopSec;
  return legs.flatMap(stopsOf).reduce((sum, { calls }) => sum + (calls ? hopSec + rides.dwellSec : rides.passSec), 0);
}

interface Trip {
  readonly routes: readonly Route[];
  readonly seed: number;
  readonly difficulty: number;
  readonly heads: number;
}

/** Whatever the twist, the cash is enough to take the whole party by the dearest valid route on paper. */
export function tripTerms(world: World, { routes, seed, difficulty, heads }: Trip): Terms {
  const { rules, network } = world;
  const { termsByDifficulty, spareYen, lowBattery } = rules.trips;
  const { twists, expressTickets, secPerStation, mostMissedTrains } = termsByDifficulty[difficulty - 1]!;
  const draws = stream(seed, 'terms');
  const twist = draws.pick(twists);
  const dearest = Math.max(...routes.map((route) => route.yen));
  const firstOperator = routes[0]!.legs.map((leg) => boardsOn(network, leg)).find(Boolean);
  // Half of the low cards are refused on the way in, and the others on the way out.
  const lowCard = (firstOperator ? lowestFare(network, firstOperator) : 0) * draws.pick([0.4, 1]);
  const easiest = easiestRoute(network, routes)!;
  // A station more than the easiest route has, so that another valid route or a small detour is no loss in itself.
  const limit = (secPerStation ?? 0) * (easiest.legs.length + 2) + secondsOnTrains(world, easiest, difficulty);
  return {
    card: twist === 'lowCard' ? yen(lowCard) : yen(Math.max(rules.money.startingCard, inNotes(dearest + spareYen))),
    cash: yen(Math.max(rules.money.startingCash, inNotes(dearest * heads + spareYen))),
    timeLimitSec: secPerStation && Math.ceil(limit / 30) * 30,
    mostMissedTrains,
    paperOnly: twist === 'paperOnly',
    expressTickets,
    phone: twist === 'lowBattery' ? 'always' : twist === 'paperOnly' ? 'never' : 'choice',
    batteryPercent: twist === 'lowBattery' ? draws.integer(...lowBattery) : FULL_BATTERY,
  };
}
