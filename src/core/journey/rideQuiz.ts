import type { Rules } from '../base/rules';
import { count, type Command, type Emit } from '../station/state';
import type { Itinerary, Journey } from './state';

/** A quiz level has stakes of its own, and does not wait for the ride to grow long. */
export function quizTerms({ world, level }: Itinerary): Rules['rideQuiz'] {
  return level?.quiz ? { ...level.quiz, fromStations: 0 } : world.rules.rideQuiz;
}

/** Once a journey, on a ride that has grown long. It goes by the way behind, since the way ahead is for the player to know. */
export function offersQuiz({ scene, itinerary, outcome }: Journey): boolean {
  if (outcome || scene.kind !== 'ride' || scene.tally.quizzes > 0 || scene.party.followers.length === 0) return false;
  return !scene.bus && scene.stop + 1 >= quizTerms(itinerary).fromStations;
}

type QuizResult = Omit<Extract<Command, { kind: 'finishQuiz' }>, 'kind'>;

export function quizScore(itinerary: Itinerary, { cards, isWinner }: QuizResult): number {
  const { scorePerCard, scoreForWinning } = quizTerms(itinerary);
  return cards * scorePerCard + (isWinner ? scoreForWinning : 0);
}

/** A quiz level may keep its third star for those who do well in the quiz. Leaving the quiz never costs the win. */
export function lacksQuizStar({ scene, itinerary }: Journey): boolean {
  return scene.tally.quizScore < (itinerary.level?.quiz?.scoreForThirdStar ?? 0);
}

export function payForQuiz(journey: Journey, result: QuizResult, emit: Emit): Journey {
  if (!offersQuiz(journey)) return journey;
  const score = quizScore(journey.itinerary, result);
  emit({ kind: 'quizPaid', score });
  return { ...journey, scene: count(count(journey.scene, 'quizzes'), 'quizScore', score) };
}
