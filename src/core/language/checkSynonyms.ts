import type { Fault } from '../base/fault';
import type { Lexicon } from './types';

/** Paths are into the dictionary. */
export function checkSynonyms({ words }: Lexicon): Fault[] {
  const byJa = new Map(words.map((word) => [word.ja, word]));
  return words.flatMap(({ like }, index) => {
    if (like === undefined) return [];
    const head = byJa.get(like);
    const cause = head
      ? head.like && `"${like}" is itself like "${head.like}": name that word`
      : `the dictionary has no word "${like}"`;
    return cause ? [{ path: [index, 'like'], cause }] : [];
  });
}
