import { stream } from '../base/random';
import type { Catalogue } from '../level/catalogue';
import type { DayKind, StationId } from '../network/types';
import { NO_LOADOUT } from '../stats/loadout';
import { createNavigator } from './navigator';
import { networkRules, type Interior } from './networkRules';
import { RIDING } from './riding';
import type { Arrival, Itinerary, PlayOptions } from './state';
import { stationLayoutFor } from './stationPlanFor';
import { tripTerms } from './tripTerms';

export interface TripOptions extends PlayOptions {
  readonly day?: DayKind | undefined;
  readonly route?: Itinerary['route'];
}

/** Any journey on the network, between two different stations. Walking out at the goal wins. */
export function tripItinerary(catalogue: Catalogue, from: StationId, to: StationId, options: TripOptions): Itinerary {
  if (from === to) throw new RangeError('A trip needs two different stations.');
  const { rules, network, companions } = catalogue;
  const { seed, mode = 'signs', difficulty = rules.trips.difficulty, day = 'weekday', due, route } = options;
  const navigator = createNavigator(network, from, to, day);
  const party = stream(seed, 'party')
    .shuffle(Object.keys(companions))
    .slice(0, rules.trips.followersByDifficulty[difficulty - 1]);
  const terms = tripTerms(catalogue, { routes: navigator.routes, seed, difficulty, heads: party.length + 1 });
  const interiorAt = ({ station }: Arrival): Interior => ({
    layout: stationLayoutFor(catalogue, station, seed, due),
    stage: station,
  });
  return {
    world: catalogue,
    level: undefined,
    from,
    to,
    seed,
    difficulty,
    mode,
    day,
    clock: rules.trips.clockMinutes,
    party,
    terms,
    loadout: NO_LOADOUT,
    due,
    route,
    riding: RIDING,
    ...networkRules({ catalogue, navigator, to, seed, difficulty, day, terms, interiorAt, route }),
  };
}
