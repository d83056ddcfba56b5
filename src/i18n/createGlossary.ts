import type { i18n } from 'i18next';
import type { Entry, Phrase } from '../core/language/types';
import { ENGLISH, JAPANESE } from './createI18n';

/** Puts the game's Japanese into the player's language. */
export interface Glossary {
  /** For a sentence of the interface. */
  readonly name: (entry: Entry) => string;
  /** The line under a known word. */
  readonly gloss: (entry: Entry) => string;
  /** Never the word itself or, for a dictionary word, its mere sound: fit to be an answer to a guess. */
  readonly meaning: (entry: Entry) => string;
  /** In kana or in romaji. */
  readonly sound: (entry: Entry) => string;
  /** The sound, to stand beside the gloss; undefined where it would only repeat that or the word. */
  readonly reading: (entry: Entry) => string | undefined;
  /** The same, to stand beside the meaning. */
  readonly readingWithMeaning: (entry: Entry) => string | undefined;
  /** Whoever has the game in Japanese and takes its glosses in kana needs no romaji, and no lessons in kana. */
  readonly readsKana: boolean;
  /** The line that a sign prints for foreigners. */
  readonly translate: (phrases: readonly Phrase[]) => string;
  /** What a sign means, for a sentence of the interface. */
  readonly explain: (phrases: readonly Phrase[]) => string;
  /** Stands between names in a list. */
  readonly comma: string;
  readonly glossLanguage: string;
  readonly printedLanguage: string;
}

function entryIn(instance: i18n, language: string, entry: Entry): string {
  if (entry.kind === 'word') return instance.getFixedT(language, 'words')(entry.id);
  if (language === JAPANESE) return entry.ja;
  return instance.getFixedT(language, 'names')(`${entry.kind}.${entry.id}`, { defaultValue: entry.romaji });
}

function phraseIn(instance: i18n, language: string, phrase: Phrase): string {
  if (phrase.kind === 'word') return entryIn(instance, language, phrase.word);
  const list = (entries: readonly Entry[]): string =>
    entries.map((entry) => entryIn(instance, language, entry)).join(', ');
  const slots = { stations: list(phrase.stations), lines: list(phrase.lines), code: phrase.codes.join(', ') };
  return instance.getFixedT(language, 'signs')(phrase.key, slots);
}

/** `picked` counts only with the interface in Japanese, where a word's own language explains nothing. */
export function createGlossary(instance: i18n, language: string, picked: string | undefined): Glossary {
  const isJapanese = language === JAPANESE;
  const glossLanguage = isJapanese ? (picked ?? JAPANESE) : language;
  const printedLanguage = glossLanguage === JAPANESE ? ENGLISH : glossLanguage;
  const gloss = (entry: Entry): string =>
    glossLanguage === JAPANESE ? entry.kana : entryIn(instance, glossLanguage, entry);
  const meaning = (entry: Entry): string =>
    entry.kind === 'word' ? entryIn(instance, glossLanguage, entry) : gloss(entry);
  const sound = (entry: Entry): string => (isJapanese || entry.kind !== 'word' ? entry.kana : entry.romaji);
  const soundBeside = (entry: Entry, other: string): string | undefined =>
    [entry.ja, other].includes(sound(entry)) ? undefined : sound(entry);
  const lineIn = (into: string, phrases: readonly Phrase[]): string =>
    phrases.map((phrase) => phraseIn(instance, into, phrase)).join(' · ');
  return {
    name: (entry) => (isJapanese ? entry.ja : entryIn(instance, language, entry)),
    gloss,
    meaning,
    sound,
    reading: (entry) => soundBeside(entry, gloss(entry)),
    readingWithMeaning: (entry) => soundBeside(entry, meaning(entry)),
    readsKana: glossLanguage === JAPANESE,
    translate: (phrases) => lineIn(printedLanguage, phrases),
    explain: (phrases) => lineIn(glossLanguage, phrases),
    comma: isJapanese ? '・' : ', ',
    glossLanguage,
    printedLanguage,
  };
}
