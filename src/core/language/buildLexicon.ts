import type { Fault } from '../base/fault';
import type { Named, Network } from '../network/types';
import { patternOf } from './phrases';
import type { DictionaryFile, PhrasesFile } from './schema';
import { tokenize } from './tokenize';
import type { Entry, Lexicon, Spellings, Spoken } from './types';

const NAME_TIER = 1;
const SLOT = /(\{(?:stations|lines|code)\})/u;

function namesOf(network: Network): Entry[] {
  const entries = (kind: Entry['kind'], named: Iterable<Named>): Entry[] =>
    [...named].map(({ id, ja, kana, romaji }) => ({ kind, id, ja, kana, romaji, tier: NAME_TIER }));
  // Where a line and its operator share a name, the later entry is the one that a sign means.
  return [
    ...entries('operator', network.operators.values()),
    ...entries('line', network.lines.values()),
    ...entries('station', network.stations.values()),
  ];
}

function indexPhrases(spellings: Spellings, phrases: PhrasesFile, faults: Fault[]): Map<string, string> {
  const keyByPattern = new Map<string, string>();
  for (const [key, { ja }] of Object.entries(phrases)) {
    const complain = (cause: string): void => void faults.push({ path: ['phrases', key, 'ja'], cause });
    const parts = ja.split(SLOT).map((part) => {
      if (SLOT.test(part)) return part;
      const tokens = tokenize(spellings, part);
      for (const { kind, text } of tokens) if (kind === 'unknown') complain(`"${text}" is not in the dictionary`);
      if (/[{}\s]/u.test(part)) complain('wording has no spaces, and its slots are {stations}, {lines} and {code}');
      return patternOf(tokens);
    });
    const twin = keyByPattern.get(parts.join(''));
    if (twin) complain(`"${ja}" is already listed as "${twin}"`);
    else keyByPattern.set(parts.join(''), key);
  }
  return keyByPattern;
}

export function spellingOf(form: string | Spoken): string {
  return typeof form === 'string' ? form : form.ja;
}

export function spellingsOf({ ja, forms = [] }: DictionaryFile[number]): string[] {
  return [ja, ...forms.map(spellingOf)];
}

/** A fault's path starts with `dictionary` or `phrases`. */
export function buildLexicon(
  dictionary: DictionaryFile,
  phrases: PhrasesFile,
  network: Network,
): { lexicon: Lexicon; faults: Fault[] } {
  const faults: Fault[] = [];
  const bySpelling = new Map(namesOf(network).map((name) => [name.ja, name]));
  const names = [...bySpelling.values()];
  const words = dictionary.map((listed, index): Entry => {
    const { ja, kana, romaji, tier, like } = listed;
    const word: Entry = { kind: 'word', id: ja, ja, kana, romaji, tier, ...(like && { like }) };
    for (const spelling of spellingsOf(listed)) {
      const twin = bySpelling.get(spelling);
      if (twin)
        faults.push({ path: ['dictionary', index], cause: `"${spelling}" is already listed, as a ${twin.kind}` });
      else bySpelling.set(spelling, word);
    }
    return word;
  });
  const spokenForms = new Map(
    dictionary
      .flatMap(({ forms = [] }) => forms.filter((form) => typeof form !== 'string'))
      .map((form) => [form.ja, form]),
  );
  const longest = [...bySpelling.keys()].reduce((most, spelling) => Math.max(most, spelling.length), 0);
  const phraseKeyByPattern = indexPhrases({ bySpelling, longest }, phrases, faults);
  return { lexicon: { bySpelling, longest, words, names, spokenForms, phrases, phraseKeyByPattern }, faults };
}
