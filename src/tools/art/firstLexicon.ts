import { tidy } from '../../content/tidy';
import { spellingOf, spellingsOf } from '../../core/language/buildLexicon';
import type { DictionaryFile, PhrasesFile } from '../../core/language/schema';

export const DICTIONARY = 'resources/text/jp-dictionary.json';
export const PHRASES = 'resources/data/phrases.json';

export interface FirstLexicon {
  readonly dictionary: DictionaryFile;
  readonly phrases: PhrasesFile;
}

/**
 * The phrases that `writing` names by key or spells out, and every word and form that stands anywhere in it or in them. That is
 * more than it can show, and so it splits into words just as it does with the whole dictionary.
 */
export function firstLexicon(files: ReadonlyMap<string, string>, writing: string): FirstLexicon {
  const read = (path: string): unknown => JSON.parse(tidy(files.get(path)!));
  const [dictionary, allPhrases] = [read(DICTIONARY) as DictionaryFile, read(PHRASES) as PhrasesFile];
  const wordsIn = (text: string): DictionaryFile =>
    dictionary.filter((word) => spellingsOf(word).some((spelling) => text.includes(spelling)));

  // A sign may spell a phrase with another form of one of its words.
  const written = wordsIn(writing).flatMap(spellingsOf);
  const anyWritten = new RegExp(written.sort((a, b) => b.length - a.length).join('|'), 'gu');
  const isSpelled = (ja: string): boolean =>
    !/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(ja.replace(anyWritten, ''));
  const phrases = Object.entries(allPhrases).filter(([key, { ja }]) => writing.includes(`"${key}"`) || isSpelled(ja));
  const shown = [writing, ...phrases.map(([, { ja }]) => ja)].join(' ');
  return {
    dictionary: wordsIn(shown).map(({ forms = [], ...word }) => {
      const used = forms.filter((form) => shown.includes(spellingOf(form)));
      return used.length > 0 ? { ...word, forms: used } : word;
    }),
    phrases: Object.fromEntries(phrases),
  };
}
