import type { Meaning, PhrasesFile } from './schema';

/** Something that can be learned: a dictionary word, or a name from the network. Its `ja` is its identity. */
export interface Entry {
  readonly kind: 'word' | 'station' | 'line' | 'operator';
  /** What finds its translation: `ja` for a word, the network's id for a name. */
  readonly id: string;
  readonly ja: string;
  readonly kana: string;
  readonly romaji: string;
  readonly tier: number;
  /** The word that heads its group of near synonyms, unless it is that one. */
  readonly like?: string;
}

export type Spoken = Pick<Entry, 'ja' | 'kana' | 'romaji'>;

export type Token =
  | { readonly kind: 'word' | 'name'; readonly text: string; readonly entry: Entry }
  | { readonly kind: 'symbol' | 'unknown'; readonly text: string; readonly entry?: undefined };

/** The sign reader also explains numbers that are written in kanji. */
export type ReadToken =
  Token | { readonly kind: 'number'; readonly text: string; readonly value: number; readonly entry?: undefined };

export interface Slots {
  readonly stations: readonly Entry[];
  /** Lines and operators. */
  readonly lines: readonly Entry[];
  /** Track numbers and exit codes. */
  readonly codes: readonly string[];
}

/** A stretch of sign text between two spaces, understood: wording from the phrase list, or one plain word. */
export type Phrase =
  | ({ readonly kind: 'wording'; readonly key: string; readonly means: Meaning | undefined } & Slots)
  | { readonly kind: 'word'; readonly word: Entry };

export interface Spellings {
  /** Every spelling of every word and name. */
  readonly bySpelling: ReadonlyMap<string, Entry>;
  readonly longest: number;
}

/** All the Japanese that the game knows. */
export interface Lexicon extends Spellings {
  readonly words: readonly Entry[];
  readonly names: readonly Entry[];
  /** The forms that do not sound like their word. */
  readonly spokenForms: ReadonlyMap<string, Spoken>;
  readonly phrases: PhrasesFile;
  readonly phraseKeyByPattern: ReadonlyMap<string, string>;
}

/** What the party's leader has learned. Entries are named by their `ja`. */
export interface Knowledge {
  readonly known: readonly string[];
  readonly progress: Readonly<Record<string, number>>;
  /** Entries guessed at before: only a first try teaches a word at once. */
  readonly tried: readonly string[];
  readonly points: number;
}
