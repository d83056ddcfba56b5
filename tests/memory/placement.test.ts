import { expect, it } from 'vitest';
import { roll } from '../../src/core/base/random';
import { fadedFor } from '../../src/core/memory/faded';
import { answerPlacement, place, placementQuestion, standingOf, unplace } from '../../src/core/memory/placement';
import { catalogue } from '../support/catalogue';
import { DAY, profileKnowing, reviewed } from './support';

function taken(pick, test = { seed: 1, answers: [] }) {
  const question = placementQuestion(catalogue, test);
  return question ? taken(pick, answerPlacement(catalogue, test, pick(question, test.answers.length))) : test;
}

const upTo = (tier) => (question) =>
  typeof question.stage === 'string' || question.stage <= tier ? question.id : undefined;
const before = profileKnowing('出口', '振替輸送');

it.each([0, 1, 2, 3, 4, 5])(
  'finds a reader of tier %i, in at most 25 questions even with a slip at each stage',
  (tier) => {
    const slipped = new Set();
    const test = taken((question) =>
      slipped.has(question.stage) ? upTo(tier)(question) : void slipped.add(question.stage),
    );
    expect(standingOf(catalogue, test)).toMatchObject({ tier, scripts: ['hiragana', 'katakana'] });
    expect(test.answers.length).toBeLessThanOrEqual(25);
    const { known } = place(catalogue, profileKnowing(), test, DAY).knowledge;
    expect(Math.max(0, ...known.map((ja) => catalogue.lexicon.bySpelling.get(ja).tier))).toBe(tier);
    expect(test.answers.filter(({ deck, id, isRight }) => deck === 'words' && !isRight && known.includes(id))).toEqual(
      [],
    );
  },
);

it('lets a beginner go after four questions, with nothing given or taken', () => {
  const test = taken(() => undefined);
  expect(test.answers).toHaveLength(4);
  expect(place(catalogue, before, test, DAY).knowledge).toEqual(before.knowledge);
});

it('asks no kana of a player who has the game in kana', () => {
  const test = taken(upTo(2), { seed: 1, answers: [], readsKana: true });
  expect(new Set(test.answers.map(({ deck }) => deck))).toEqual(new Set(['words']));
  expect(standingOf(catalogue, test)).toMatchObject({ tier: 2, scripts: ['hiragana', 'katakana'] });
});

it('is seldom fooled by guessing', () => {
  const tiers = Array.from({ length: 150 }, (_, seed) => {
    const guess = ({ candidates }, count) => candidates[Math.floor(roll(seed, count) * candidates.length)];
    return standingOf(catalogue, taken(guess, { seed, answers: [] })).tier;
  });
  expect(tiers.filter((tier) => tier > 0).length / tiers.length).toBeLessThan(0.05);
});

it('gives a reader of kanji no words in a script that was failed', () => {
  const test = taken(({ deck, id }) => (deck === 'words' ? id : undefined));
  const { known } = place(catalogue, profileKnowing(), test, DAY).knowledge;
  expect([known.includes('出口'), known.includes('きっぷ')]).toEqual([true, false]);
});

it('fades what it gives, and spreads the reviews of it over months', () => {
  const placed = place(catalogue, before, taken(upTo(3)), DAY);
  expect(fadedFor(catalogue.rules, placed, DAY).words).toContain('改札');
  const dues = [...placed.memory.words, ...placed.memory.kana].map(({ due }) => due);
  expect(Math.min(...dues)).toBeGreaterThan(DAY + 6);
  expect(dues.filter((due) => due <= DAY + 30).length / 30).toBeLessThan(10);
});

it('can be taken back, all but what a review has asked since', () => {
  const placed = place(catalogue, before, taken(upTo(2)), DAY);
  expect(unplace(placed)).toEqual(before);
  const later = reviewed(placed, DAY + 30);
  const asked = later.memory.review.items.filter(({ deck }) => deck === 'words').map(({ id }) => id);
  expect(new Set(unplace(later).knowledge.known)).toEqual(new Set([...before.knowledge.known, ...asked]));
});
