import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../tests/support/catalogue';
import { checkSynonyms } from './checkSynonyms';
import { guessOptions } from './guessOptions';

const { lexicon } = catalogue;
const word = (ja) => lexicon.bySpelling.get(ja);
const everyOptionFor = (ja) => guessOptions(lexicon, word(ja), lexicon.words.length, 1).map((entry) => entry.ja);

describe('near synonyms', () => {
  it.each([
    ['トイレ', 'お手洗い'],
    ['お手洗い', 'トイレ'],
    ['お手洗い', '化粧室'],
    ['残額', '残高'],
    ['普通', '各駅停車'],
  ])('never makes %s compete with %s', (right, other) => {
    expect(everyOptionFor(right)).toContain(right);
    expect(everyOptionFor(right)).not.toContain(other);
  });

  it('still offers opposites, which are what must be told apart', () => {
    expect(everyOptionFor('入口')).toContain('出口');
    expect(everyOptionFor('停車')).toContain('通過');
  });

  it('are refused when they name no word, or one that heads no group', () => {
    const words = [
      word('トイレ'),
      word('お手洗い'),
      { ...word('化粧室'), like: 'お手洗い' },
      { ...word('駅'), like: 'えき' },
    ];
    expect(checkSynonyms({ ...lexicon, words })).toEqual([
      { path: [2, 'like'], cause: '"お手洗い" is itself like "トイレ": name that word' },
      { path: [3, 'like'], cause: 'the dictionary has no word "えき"' },
    ]);
    expect(checkSynonyms(lexicon)).toEqual([]);
  });
});
