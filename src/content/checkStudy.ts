import { checkSynonyms } from '../core/language/checkSynonyms';
import type { Lexicon } from '../core/language/types';
import { buildParts } from '../core/study/parts';
import { sampleSignsSchema, wordPartsSchema } from '../core/study/schema';
import { checkSamples } from '../core/study/signs';
import { locate, parseDocument } from './document';
import { sourceOf, type Files } from './parseCatalogue';
import type { Problem } from './problem';

/** The mistakes in near synonyms and in the files that load with the word list. The game leaves out what disagrees with the dictionary. */
export function checkStudy(files: Files, lexicon: Lexicon): Problem[] {
  const [partsSource, samplesSource] = [sourceOf(files, 'word-parts'), sourceOf(files, 'sample-signs')];
  const parts = parseDocument(partsSource, wordPartsSchema);
  const samples = parseDocument(samplesSource, sampleSignsSchema);
  return [
    ...locate(sourceOf(files, 'dictionary'), checkSynonyms(lexicon)),
    ...(parts.value ? locate(partsSource, buildParts(lexicon, parts.value).faults) : parts.problems),
    ...(samples.value ? locate(samplesSource, checkSamples(lexicon, samples.value.signs)) : samples.problems),
  ];
}
