import { expect, it } from 'vitest';
import { onAdvisedTrain } from '../../storybook/stories/map/journeys';
import { levelItinerary } from '../../src/core/journey/levelItinerary';
import { startJourney } from '../../src/core/journey/startJourney';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { createGameStore } from '../../src/store/gameStore';
import { PEOPLE, playAs } from '../bots/people';
import { level as start } from '../bots/runs';
import { catalogue } from '../support/catalogue';

const level = catalogue.levels.find(({ id }) => id === 's08-melodies');
const IDLE = { held: undefined, fastForward: false };

it("opens the quiz once as the ride begins, and pays the level's own stakes", () => {
  const atStation = startJourney(levelItinerary(catalogue, level, { seed: 1, mode: 'list' }), NO_KNOWLEDGE);
  const { getState: state, setState } = createGameStore({ catalogue, newSeed: () => 1 });
  state().startPractice(atStation);
  state().advance(0.1, IDLE);
  expect(state().overlay).toBeUndefined();

  setState({ journey: onAdvisedTrain(atStation) });
  state().advance(0.1, IDLE);
  expect(state().overlay).toBe('rideQuiz');
  state().closeOverlay();
  state().advance(0.1, IDLE);
  expect([state().overlay, state().hud.offersQuiz]).toEqual([undefined, true]);

  state().finishRideQuiz({ cards: 2, isWinner: true });
  expect(state().journey.scene.tally.quizScore).toBe(2 * level.quiz.scorePerCard + level.quiz.scoreForWinning);
  expect(state().hud.offersQuiz).toBe(false);
});

it.each([
  ['left unplayed', undefined, 2],
  ['lost with one card', { cards: 1, isWinner: false }, 2],
  ['lost with two cards', { cards: 2, isWinner: false }, 3],
  ['won with one card', { cards: 1, isWinner: true }, 3],
])('a run within par with the quiz %s is a win, and the quiz decides its third star', (_, quiz, stars) => {
  const { outcome } = playAs({ ...PEOPLE.good, quiz }, start(level.id, 1));
  expect(outcome.countedSec).toBeLessThanOrEqual(outcome.parSec);
  expect(outcome).toMatchObject({ kind: 'won', stars, missedQuizScore: stars < 3 ? 400 : undefined });
});
