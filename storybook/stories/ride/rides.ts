import { commandJourney, stepJourney } from '../../../src/core/journey/stepJourney';
import type { Journey } from '../../../src/core/journey/state';
import type { Command } from '../../../src/core/station/state';
import { viewHud } from '../../../src/core/view/hud';
import type { GetOffGameView, RideView, SeatGameView } from '../../../src/core/view/rideDisplay';
import { catalogue } from '../../support/fixtures';
import { onAdvisedTrain, trip } from '../map/journeys';

export function rideOf(journey: Journey): RideView {
  return viewHud(journey).ride!;
}

function after(journey: Journey, command: Command): Journey {
  return commandJourney(journey, command).journey;
}

export function rideUntil(from: Journey, isThere: (ride: RideView) => boolean): Journey {
  let journey = from;
  while (!isThere(rideOf(journey))) journey = stepJourney(journey, {}).journey;
  return journey;
}

/** Just out of Shibuya on the Ginza Line. */
export function riding(difficulty: number, seed = 1): Journey {
  return onAdvisedTrain(trip(catalogue, 'shibuya', 'asakusa', { difficulty, seed }));
}

export function racingForSeats(difficulty: number, seed = 1): Journey {
  return after(riding(difficulty, seed), { kind: 'guess' });
}

/** From difficulty 3, where every train is crowded. */
export function pushingOut(difficulty: number, seed = 1): Journey {
  return rideUntil(after(riding(difficulty, seed), { kind: 'act' }), ({ game }) => game !== undefined);
}

export function leftToLose(journey: Journey): Journey {
  return rideUntil(journey, ({ game }) => game?.verdict !== undefined);
}

export function seatGameOf(journey: Journey): SeatGameView {
  return rideOf(journey).game as SeatGameView;
}

export function getOffGameOf(journey: Journey): GetOffGameView {
  return rideOf(journey).game as GetOffGameView;
}
