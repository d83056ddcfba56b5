import { needsLearning } from '../language/tokenize';
import type { Knowledge } from '../language/types';
import type { World } from '../level/catalogue';
import { isDue, type Card, type Day, type Item, type Memory } from './cards';
import { fullKanaIn } from './syllables';

export interface Learner {
  readonly memory: Memory;
  readonly knowledge: Knowledge;
  /** Then no kana is asked. */
  readonly readsKana?: boolean;
}

/** A save may hold an id that the game lacks. */
export function canBeAsked({ lexicon }: World, { deck, id }: Item): boolean {
  if (deck === 'kana') return fullKanaIn(id)[0] === id;
  const entry = lexicon.bySpelling.get(id);
  return needsLearning(entry) && entry.ja === id;
}

/** What was just missed comes first, however much is waiting, and then the likeliest to have been forgotten. */
function dueCards(memory: Memory, today: Day): Item[] {
  const isShaky = ({ last, due }: Card): number => Number(due - last <= 1);
  const staleness = ({ last, stability }: Card): number => (today - last) / stability;
  return (['words', 'kana'] as const)
    .flatMap((deck) => memory[deck].filter((card) => isDue(card, today)).map((card) => ({ deck, card })))
    .sort((a, b) => isShaky(b.card) - isShaky(a.card) || staleness(b.card) - staleness(a.card))
    .map(({ deck, card }) => ({ deck, id: card.id }));
}

function neverAsked(memory: Memory, deck: Item['deck'], ids: readonly string[]): Item[] {
  const asked = new Set(memory[deck].map(({ id }) => id));
  return [...new Set(ids)].filter((id) => !asked.has(id)).map((id) => ({ deck, id }));
}

/**
 * One review's worth, however much is waiting: what is due, and then, as far as there is room, the leader's words and
 * their kana that the player has never been asked.
 */
export function dueItems(world: World, { memory, knowledge, readsKana }: Learner, today: Day): Item[] {
  const { mostInReview, mostNewKana } = world.rules.memory;
  const askable = (item: Item): boolean => !(readsKana && item.deck === 'kana') && canBeAsked(world, item);
  const due = dueCards(memory, today).filter(askable).slice(0, mostInReview);
  const room = mostInReview - due.length;
  const words = neverAsked(memory, 'words', knowledge.known).filter(askable);
  const kana = neverAsked(memory, 'kana', knowledge.known.flatMap(fullKanaIn))
    .filter(askable)
    .slice(0, Math.min(mostNewKana, Math.max(room - words.length, Math.floor(room / 2))));
  return [...due, ...words.slice(0, room - kana.length), ...kana];
}

/** For a generated station to bring back. */
export function dueWords(world: World, learner: Learner, today: Day): string[] {
  return dueItems(world, learner, today).flatMap(({ deck, id }) => (deck === 'words' ? id : []));
}

/** The game asks once a day at most. More reviews are there for whoever goes looking. */
export function invitesReview(world: World, learner: Learner, today: Day): boolean {
  const { review } = learner.memory;
  if (review?.day === today) return review.answers.length < review.items.length;
  return dueItems(world, learner, today).length > 0;
}

/** None for someone who has yet to be asked anything. */
export function daysToNextReview({ words, kana }: Memory, today: Day): number | undefined {
  const ahead = [...words, ...kana].filter(({ due }) => due > today);
  return ahead.length > 0 ? Math.min(...ahead.map(({ due }) => due)) - today : undefined;
}
