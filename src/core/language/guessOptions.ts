import { stream, type Label } from '../base/random';
import type { Entry, Lexicon } from './types';

function senseOf({ like, ja }: Entry): string {
  return like ?? ja;
}

/** The right meaning among others of its own kind and about its tier, so that it never stands out. None is nearly right. */
export function guessOptions(lexicon: Lexicon, right: Entry, count: number, ...seed: readonly Label[]): Entry[] {
  const draws = stream('guess', right.ja, ...seed);
  const isStation = right.kind === 'station';
  const alike =
    right.kind === 'word' ? lexicon.words : lexicon.names.filter((name) => (name.kind === 'station') === isStation);
  const gap = (entry: Entry): number => Math.max(1, Math.abs(entry.tier - right.tier));
  const others = draws
    .shuffle(alike.filter((entry) => senseOf(entry) !== senseOf(right)))
    .sort((a, b) => gap(a) - gap(b));
  return draws.shuffle([right, ...others.slice(0, count - 1)]);
}
