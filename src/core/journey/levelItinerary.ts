import { busItinerary } from '../bus/busItinerary';
import { goesByBus } from '../bus/busWorld';
import type { Catalogue } from '../level/catalogue';
import { isJourney } from '../level/legs';
import type { Level } from '../level/schema';
import { guidedItinerary } from './guidedItinerary';
import { journeyItinerary } from './journeyItinerary';
import { RIDING } from './riding';
import type { Itinerary, PlayOptions } from './state';

/** For any level that has passed its checks. It brings rides, the route search and the generator, so the first download does without it. */
export function levelItinerary(catalogue: Catalogue, level: Level, options: PlayOptions): Itinerary {
  const planned = goesByBus(level)
    ? busItinerary(catalogue, level, options)
    : (isJourney(level) ? journeyItinerary : guidedItinerary)(catalogue, level, options);
  return { ...planned, riding: RIDING };
}
