import { parseWorld, type Files } from '../../content/parseCatalogue';
import { ContentError } from '../../content/problem';
import { refuseFaultyLevels } from '../../content/refuseFaultyLevels';
import { tidy } from '../../content/tidy';
import type { Catalogue } from '../../core/level/catalogue';
import type { Level, PlatformPlan } from '../../core/level/schema';
import type { SourceFile } from './artError';
import { firstFurnishings, PROPS, THEMES } from './firstFurnishings';
import { DICTIONARY, firstLexicon, PHRASES, type FirstLexicon } from './firstLexicon';

export interface ContentSplit {
  /** Undefined if the content has a mistake. Then it all comes first, so that the page tells of it at once. */
  readonly catalogue: Catalogue | undefined;
  /** Of the dictionary, phrases, props and themes, only what the first level can show. */
  readonly first: readonly SourceFile[];
  readonly lexicon: FirstLexicon | undefined;
  readonly rest: readonly string[];
  readonly outlines: readonly Level[];
}

/** Only a trip reads it. */
const GENERATOR = 'resources/data/generator.json';

/** A name is one entry, whatever words it is written with. */
export const NAMES = /\/(stations|lines|operators)\.json$/;

function pathOf({ id }: Level): string {
  return `resources/data/levels/${id}.json`;
}

/** Of a platform the board needs only the line, for a station's number. */
function outlineOf(level: Level): Level {
  const legs = level.legs.map(({ station, to, platforms = [] }) => ({
    station,
    to,
    platforms: [...new Set(platforms.flatMap(({ line, isBay }) => (isBay ? [] : line)))].map(
      (line) => ({ line }) as PlatformPlan,
    ),
  }));
  return { ...level, $schema: undefined, bus: undefined, words: undefined, trapLosses: undefined, legs };
}

/** Asks the parser itself, so that a data file that only one screen reads is left for that screen to fetch. */
function filesOfWorld(files: Files): string[] {
  const read = new Set<string>();
  const get = (path: string): string | undefined => {
    read.add(path);
    return files.get(path);
  };
  parseWorld(Object.assign(new Map(files), { get }));
  return [...read];
}

/** Which data the first level needs. `inRules` is the wording that the code brings to it. */
export function splitContent(sources: readonly SourceFile[], inRules: string): ContentSplit {
  const data = sources.filter(({ path }) => /^resources\/(data\/.*|text\/[^/]*)\.json$/.test(path));
  const files = new Map(data.map(({ path, text }) => [path, text]));
  try {
    const catalogue = refuseFaultyLevels(files);
    const [opening, later] = [catalogue.levels.slice(0, 1), catalogue.levels.slice(1)];
    const grown = [GENERATOR, DICTIONARY, PHRASES, PROPS, THEMES];
    const paths = [...filesOfWorld(files).filter((path) => !grown.includes(path)), ...opening.map(pathOf)];
    const { props, themes } = firstFurnishings(catalogue);
    const world = [
      ...data.filter(({ path }) => paths.includes(path)).map(compact),
      { path: PROPS, text: JSON.stringify(props) },
      { path: THEMES, text: JSON.stringify(themes) },
    ];
    const lexicon = firstLexicon(
      files,
      [inRules, ...world.flatMap(({ path, text }) => (NAMES.test(path) ? [] : text))].join(' '),
    );
    const first = [
      ...world,
      { path: DICTIONARY, text: JSON.stringify(lexicon.dictionary) },
      { path: PHRASES, text: JSON.stringify(lexicon.phrases) },
    ];
    return { catalogue, first, lexicon, rest: [...grown, ...later.map(pathOf)], outlines: later.map(outlineOf) };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return { catalogue: undefined, first: data, lexicon: undefined, rest: [], outlines: [] };
  }
}

/** Indentation costs bytes even when gzipped, and matters only for telling where a mistake is. */
function compact({ path, text }: SourceFile): SourceFile {
  return { path, text: JSON.stringify(JSON.parse(tidy(text))) };
}

/** A module that gives the files as text, for `content/browser/loadInSteps.ts`. */
export function contentModule(files: readonly SourceFile[], outlines: readonly Level[] = [], hasPassed = true): string {
  return [
    `export const files = new Map(${JSON.stringify(files.map(({ path, text }) => [path, text]))});`,
    `export const hasPassed = ${hasPassed};`,
    `export const outlines = ${JSON.stringify(outlines)};\n`,
  ].join('\n');
}
