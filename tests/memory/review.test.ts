import { describe, expect, it } from 'vitest';
import { cardOf } from '../../src/core/memory/cards';
import { dueItems, invitesReview } from '../../src/core/memory/due';
import { fadedFor } from '../../src/core/memory/faded';
import { KANA, questionFor, soundOf } from '../../src/core/memory/question';
import {
  afterMove,
  answerReview,
  candidatesLeft,
  nextQuestion,
  openReview,
  playJoker,
  questionOf,
  whyNoJoker,
} from '../../src/core/memory/review';
import { rememberGuess } from '../../src/core/memory/schedule';
import { narrowCandidates } from '../../src/core/quiz/narrow';
import { catalogue } from '../support/catalogue';
import { DAY, kanjiWords, profileKnowing, reviewed, word } from './support';

const YEAR = 365;
const ten = profileKnowing(...kanjiWords(10));
const fresh = openReview(catalogue, ten, DAY);
const question = questionOf(catalogue, fresh);
const answerRightly = (review) => answerReview(catalogue, review, review.items[review.at].id);
const idsOn = (profile, day) => openReview(catalogue, profile, day).items.map(({ id }) => id);

describe('a review', () => {
  it('is at most ten words, and empty for someone who knows none', () => {
    expect(idsOn(profileKnowing(...kanjiWords(80)), DAY)).toHaveLength(10);
    expect(idsOn(profileKnowing(), DAY)).toEqual([]);
  });

  it('brings in the kana of known words a few at a time, and keeps の the word apart from の the kana', () => {
    const { items } = openReview(catalogue, profileKnowing('の', 'エスカレーター'), DAY);
    expect(items.filter(({ deck }) => deck === 'kana')).toHaveLength(3);
    expect(items.filter(({ id }) => id === 'の')).toHaveLength(2);
  });

  it('asks no kana of someone who reads them', () => {
    const { items } = openReview(catalogue, { ...profileKnowing('の', 'エスカレーター'), readsKana: true }, DAY);
    expect(items.map(({ deck }) => deck)).toEqual(['words', 'words']);
  });

  it('offers ten different candidates for words, names and kana, with the right one anywhere among them', () => {
    const { lexicon } = catalogue;
    const names = ['新宿', '山手線', '東京メトロ'];
    const items = [
      ...[...kanjiWords(20), ...names].map(word),
      ...Object.values(KANA).flatMap((script) => script.map((id) => ({ deck: 'kana', id }))),
    ];
    const places = items.map((item) => {
      const { candidates } = questionFor(lexicon, item, 10, DAY);
      expect(new Set(item.deck === 'kana' ? candidates.map(soundOf) : candidates).size).toBe(10);
      return candidates.indexOf(item.id);
    });
    expect([...new Set(places)].sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });

  it('takes one answer to a word, and none that a joker has struck out', () => {
    const narrowed = playJoker(fresh);
    const struck = question.candidates.find((id) => !candidatesLeft(question, narrowed).includes(id));
    expect(answerReview(catalogue, narrowed, struck)).toBe(narrowed);
    expect(nextQuestion(fresh)).toBe(fresh);
    const missed = answerReview(catalogue, fresh, undefined);
    expect(answerRightly(missed)).toBe(missed);
  });

  it('goes on where it was left that day, and starts afresh on another or if it makes no sense', () => {
    const left = playJoker(nextQuestion(answerRightly(fresh)));
    const opened = (review, day) => openReview(catalogue, { ...ten, memory: { ...ten.memory, review } }, day);
    expect(opened(left, DAY)).toBe(left);
    expect(opened(left, DAY + 1)).toMatchObject({ at: 0, jokers: 1 });
    expect(opened({ ...left, at: 5 }, DAY)).toEqual(fresh);
    expect(opened({ ...left, items: [word('無い言葉'), ...left.items] }, DAY)).toEqual(fresh);
  });

  it('is offered once a day, however much more there is', () => {
    const many = profileKnowing(...kanjiWords(40));
    const after = reviewed(many, DAY);
    expect([many, after].map((each) => invitesReview(catalogue, each, DAY))).toEqual([true, false]);
    expect(invitesReview(catalogue, after, DAY + 1)).toBe(true);
  });
});

describe('jokers', () => {
  it("leave five and then two, as the quiz's do, and at most two go on a word", () => {
    const one = playJoker({ ...fresh, jokers: 3 });
    const two = playJoker(one);
    expect(candidatesLeft(question, one)).toEqual(narrowCandidates(question.candidates, question.id, 1));
    expect([one, two].map((each) => candidatesLeft(question, each).length)).toEqual([5, 2]);
    expect([two.jokers, whyNoJoker(two), playJoker(two)]).toEqual([1, 'mostOnPart', two]);
  });

  it('begin at one, and cannot be played without one or after the answer', () => {
    expect(fresh.jokers).toBe(1);
    expect(whyNoJoker(playJoker(fresh))).toBe('noJokers');
    expect(whyNoJoker(answerRightly(fresh))).toBe('handedIn');
  });

  it('are won by three right in a row, up to three', () => {
    const winners = (pick) =>
      reviewed(ten, DAY, pick).memory.review.answers.flatMap(({ winsJoker }, index) => (winsJoker ? index : []));
    expect(winners()).toEqual([2, 5]);
    expect(winners(({ id }, { at }) => (at === 2 ? undefined : id))).toEqual([5, 8]);
  });

  it('make a right answer count for less', () => {
    const one = playJoker({ ...fresh, jokers: 2 });
    const [none, withOne, withTwo] = [fresh, one, playJoker(one)].map(
      (review) => cardOf(afterMove(ten.memory, review, answerRightly(review)), question).stability,
    );
    expect(none).toBeGreaterThan(withOne);
    expect(withOne).toBeGreaterThan(withTwo);
  });
});

describe('the calendar', () => {
  const many = profileKnowing(...kanjiWords(60));
  const learned = [0, 1, 2, 3, 4, 5].reduce((profile) => reviewed(profile, DAY), many);

  it('a year away leaves ten words, and one that is missed comes back the next day before the other fifty', () => {
    expect(learned.memory.words).toHaveLength(60);
    const [missed, ...rest] = idsOn(learned, DAY + YEAR);
    expect(rest).toHaveLength(9);
    const after = reviewed(learned, DAY + YEAR, ({ id }) => (id === missed ? undefined : id));
    expect(invitesReview(catalogue, after, DAY + YEAR)).toBe(false);
    const next = idsOn(after, DAY + YEAR + 1);
    expect(next).toContain(missed);
    expect(next.filter((id) => rest.includes(id))).toEqual([]);
  });

  it('a year away gives faded words their translations back', () => {
    const twice = reviewed(reviewed(ten, DAY), DAY + 2);
    expect(fadedFor(catalogue.rules, twice, DAY + 2).words).toHaveLength(10);
    expect(fadedFor(catalogue.rules, twice, DAY + YEAR)).toBeUndefined();
  });

  it('a date set back by a flight home makes nothing due', () => {
    expect(dueItems(catalogue, learned, DAY - 1)).toEqual([]);
  });

  it.each([
    ['a year', DAY - YEAR],
    ['to before 1970', -5],
  ])('a clock set back %s gives ten words, and dates them anew without loss', (_, day) => {
    const asked = idsOn(learned, day);
    const after = reviewed(learned, day);
    expect(asked).toHaveLength(10);
    for (const item of asked.map(word)) {
      const card = cardOf(after.memory, item);
      expect(card.stability).toBeGreaterThanOrEqual(cardOf(learned.memory, item).stability);
      expect([card.last, card.due]).toEqual([day, day + 2]);
    }
    expect(invitesReview(catalogue, after, day)).toBe(false);
    expect(idsOn(after, DAY + 2)).toHaveLength(10);
  });

  it('guessing one word right all day proves no more than once', () => {
    const once = rememberGuess(ten.memory, '出口', true, DAY);
    expect(rememberGuess(once, '出口', true, DAY)).toBe(once);
    expect(rememberGuess(once, '出口', false, DAY).words[0].stability).toBeLessThan(once.words[0].stability);
  });
});
