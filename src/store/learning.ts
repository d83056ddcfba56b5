import type { Day } from '../core/memory/cards';
import { dueWords } from '../core/memory/due';
import type { GameData, GameStore } from './gameState';
import { selectKnowledge } from './selectors';

const DAY_MS = 86_400_000;

export function localDay(now = new Date()): Day {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** A practice run is the same for everyone who opens its address. */
export function selectDueWords(state: GameData): string[] {
  const learner = { memory: state.profile.memory, knowledge: selectKnowledge(state) };
  return state.practice ? [] : dueWords(state.catalogue, learner, state.today());
}

/** Has each guess at a sign feed the player's memory. The first one fetches the scheduler. */
export function followGuesses(game: GameStore): void {
  game.subscribe(({ hud, practice, today, changeLearning }, before) => {
    const verdict = hud?.guess?.verdict;
    if (!verdict || before.hud?.guess?.verdict || practice) return;
    const [word, isRight, day] = [verdict.right.ja, verdict.chosen.ja === verdict.right.ja, today()];
    import('../core/memory/schedule').then(
      ({ rememberGuess }) => changeLearning(({ memory }) => ({ memory: rememberGuess(memory, word, isRight, day) })),
      // Offline, the word only waits for its first review.
      () => undefined,
    );
  });
}
