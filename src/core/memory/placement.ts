import { stream } from '../base/random';
import { knows, learn } from '../language/knowledge';
import { needsLearning } from '../language/tokenize';
import type { Entry } from '../language/types';
import type { World } from '../level/catalogue';
import type { Profile } from '../progress/profile';
import type { Card, Day, Item } from './cards';
import { KANA, questionFor, type Question } from './question';
import { assumeKnown } from './schedule';
import { fullKanaIn } from './syllables';

type Script = keyof typeof KANA;

/** A script, or a tier of the dictionary. */
export type Stage = Script | number;

interface PlacementAnswer extends Item {
  readonly stage: Stage;
  readonly isRight: boolean;
}

/** All else follows from these. */
export interface Placement {
  readonly seed: number;
  readonly answers: readonly PlacementAnswer[];
  /** Then both scripts count as passed, since their questions are in romaji. */
  readonly readsKana?: boolean;
}

export interface Standing {
  readonly scripts: readonly Script[];
  /** The highest that was passed, or 0. */
  readonly tier: number;
  readonly topTier: number;
  /** None once the test is over. */
  readonly next: Stage | undefined;
}

export const SCRIPTS: readonly Script[] = ['hiragana', 'katakana'];

function verdictOn({ rules }: World, { answers, readsKana }: Placement, stage: Stage): 'passed' | 'failed' | 'open' {
  if (readsKana && typeof stage !== 'number') return 'passed';
  const { rightToPass, wrongToFail } = rules.memory.placement;
  const given = answers.filter((answer) => answer.stage === stage);
  const right = given.filter(({ isRight }) => isRight).length;
  if (right >= rightToPass) return 'passed';
  return given.length - right >= wrongToFail ? 'failed' : 'open';
}

/** The scripts first, then a search by halves through the tiers. Without hiragana it begins at the bottom. */
export function standingOf(world: World, test: Placement): Standing {
  const verdict = (stage: Stage): ReturnType<typeof verdictOn> => verdictOn(world, test, stage);
  const topTier = Math.max(...world.lexicon.words.map(({ tier }) => tier));
  const scripts = SCRIPTS.filter((script) => verdict(script) === 'passed');
  const isBeginner = verdict('hiragana') === 'failed';
  const script = isBeginner ? undefined : SCRIPTS.find((each) => verdict(each) === 'open');
  if (script) return { scripts, tier: 0, topTier, next: script };

  let [passed, failed] = [0, topTier + 1];
  while (failed - passed > 1) {
    const tier = isBeginner && passed === 0 ? 1 : Math.floor((passed + failed) / 2);
    if (verdict(tier) === 'open') return { scripts, tier: passed, topTier, next: tier };
    if (verdict(tier) === 'passed') passed = tier;
    else failed = tier;
  }
  return { scripts, tier: passed, topTier, next: undefined };
}

function wordsToLearn({ lexicon }: World): Entry[] {
  return lexicon.words.filter(needsLearning);
}

/** Only kana that stand on the game's signs, so that nobody fails on ヂ. */
function itemsOf(world: World, stage: Stage): Item[] {
  const words = wordsToLearn(world);
  if (typeof stage === 'number')
    return words.filter(({ tier }) => tier === stage).map(({ ja }) => ({ deck: 'words', id: ja }));
  const inUse = new Set(words.flatMap(({ ja }) => fullKanaIn(ja)));
  return KANA[stage].filter((kana) => inUse.has(kana)).map((id) => ({ deck: 'kana', id }));
}

export function placementQuestion(world: World, test: Placement): (Question & { readonly stage: Stage }) | undefined {
  const { next: stage } = standingOf(world, test);
  if (stage === undefined) return undefined;
  const asked = test.answers.filter((answer) => answer.stage === stage).length;
  const items = stream('placement', test.seed, stage).shuffle(itemsOf(world, stage));
  const item = items[asked % items.length]!;
  return { ...questionFor(world.lexicon, item, world.rules.memory.placement.options, test.seed), stage };
}

/** `picked` is undefined where the player does not know. */
export function answerPlacement(world: World, test: Placement, picked: string | undefined): Placement {
  const question = placementQuestion(world, test);
  if (!question) return test;
  const { deck, id, stage } = question;
  return { ...test, answers: [...test.answers, { deck, id, stage, isRight: picked === id }] };
}

/** All of each script and tier that was passed, but for what was missed and for words in a script that was not. */
export function placedItems(world: World, test: Placement): Item[] {
  const { scripts, tier: reached } = standingOf(world, test);
  const kana = scripts.flatMap((script) => KANA[script]);
  const words = wordsToLearn(world).filter(
    ({ ja, tier }) => tier <= reached && fullKanaIn(ja).every((each) => kana.includes(each)),
  );
  const wasMissed = ({ deck, id }: Item): boolean =>
    test.answers.some((answer) => !answer.isRight && answer.deck === deck && answer.id === id);
  return [
    ...words.map(({ ja }): Item => ({ deck: 'words', id: ja })),
    ...kana.map((id): Item => ({ deck: 'kana', id })),
  ].filter((item) => !wasMissed(item));
}

/** Only ever adds, so a bad day takes nothing away. */
export function place(world: World, profile: Profile, test: Placement, today: Day): Profile {
  const items = placedItems(world, test);
  const words = items.flatMap(({ deck, id }) => (deck === 'words' ? world.lexicon.bySpelling.get(id)! : []));
  const memory = assumeKnown(profile.memory, items, today, world.rules.memory.placement.spreadDays);
  const taught = words.filter((word) => !knows(profile.knowledge, word)).map(({ ja }) => ja);
  const placed = [...(memory.placed ?? []), ...taught];
  return { ...profile, knowledge: words.reduce(learn, profile.knowledge), memory: { ...memory, placed } };
}

/** Takes back what tests have given, but for what the player has been asked about since. */
export function unplace(profile: Profile): Profile {
  const { memory, knowledge } = profile;
  const isAsked = ({ isAssumed }: Card): boolean => !isAssumed;
  const words = memory.words.filter(isAsked);
  const isKept = (ja: string): boolean => !memory.placed?.includes(ja) || words.some(({ id }) => id === ja);
  return {
    ...profile,
    knowledge: { ...knowledge, known: knowledge.known.filter(isKept) },
    memory: { ...memory, words, kana: memory.kana.filter(isAsked), placed: undefined },
  };
}

/** The options that suit the result. */
export function adviceFor({ tier, topTier }: Standing): Pick<Profile, 'translations' | 'harderBy'> {
  return { translations: tier === topTier ? 'hidden' : 'fading', harderBy: Math.min(2, Math.floor(tier / 2)) };
}
