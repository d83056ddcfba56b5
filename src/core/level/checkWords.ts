import type { Fault } from '../base/fault';
import { ticks } from '../base/units';
import { entriesIn } from '../language/tokenize';
import type { World } from './catalogue';
import type { Layout } from './layout';
import type { Level } from './schema';
import { buildTimetables, sayPlatform } from './timetable';
import { sayTrain } from './trains';

function textsIn(world: World, level: Level, layout: Layout): string[] {
  const pages = (layout.plan.places ?? []).flatMap(({ pages = [] }) => pages);
  return [
    ...layout.signs.flatMap(({ rows }) => rows.map(({ ja }) => ja)),
    ...pages.flatMap(({ says, choices }) => [says, ...choices.map(({ ja }) => ja)]),
    ...buildTimetables(world, layout, level.day ?? 'weekday', ticks(0)).flatMap((timetable) => [
      sayPlatform(world, timetable),
      ...timetable.trains.map(sayTrain),
    ]),
  ];
}

/** The words on a level's own signs, labels, counters, platforms and trains. What is generated may change with the seed. */
export function wordsShownIn(world: World, level: Level, layouts: readonly Layout[]): string[] {
  const texts = [
    ...layouts.flatMap((layout) => textsIn(world, level, layout)),
    ...level.legs.flatMap(({ disruptions = [], timetable = [] }) => [
      ...disruptions.flatMap(({ notice }) => notice),
      ...timetable.flatMap(({ trains }) =>
        trains.flatMap(({ notInService = '', remark = '' }) => [notInService, remark]),
      ),
    ]),
  ];
  return entriesIn(world.lexicon, texts).flatMap(({ kind, ja }) => (kind === 'word' ? ja : []));
}

/** For a level whose interiors have passed: each core word is in the dictionary, and there to be read. */
export function checkWords(world: World, level: Level, layouts: readonly Layout[]): Fault[] {
  const { words = [] } = level;
  const shown = words.length > 0 ? wordsShownIn(world, level, layouts) : [];
  const faultOf = (word: string, index: number): string | false => {
    const entry = world.lexicon.bySpelling.get(word);
    if (entry?.kind !== 'word') return `"${word}" is ${entry ? 'a name, not a word of' : 'not in'} the dictionary`;
    if (entry.ja !== word) return `the dictionary spells "${word}" as "${entry.ja}"`;
    if (words.indexOf(word) < index) return `"${word}" is listed twice`;
    return !shown.includes(word) && `no sign, counter or train of this level shows "${word}"`;
  };
  return words.flatMap((word, index) => {
    const cause = faultOf(word, index);
    return cause ? [{ path: ['words', index], cause }] : [];
  });
}
