import { memoByObject } from '../base/memo';
import { BUS_OPERATOR, forkOf } from '../bus/busRoutes';
import type { Itinerary, Journey } from '../journey/state';
import { languageLevel } from '../language/knowledge';
import { parsePhrases } from '../language/phrases';
import type { Entry, Phrase } from '../language/types';
import type { World } from '../level/catalogue';
import { guiding } from '../level/legs';
import { stopsOf } from '../network/runs';
import { towards } from '../network/towards';
import type { RouteLeg, StationId } from '../network/types';
import { lineBadge, lineEntry, stationBadge, stationEntry, type Badge } from './badges';

export type AdviceView =
  | {
      readonly kind: 'ride';
      readonly line: Entry;
      readonly badge: Badge;
      /** The train type, a dictionary word. */
      readonly type: Entry;
      readonly toward: readonly Entry[];
      /** Tells a bus from others of its route that leave from the same bay. */
      readonly via?: Entry | undefined;
      readonly getOff: Entry;
      /** Such as JY19: all that can be matched with the train's display before the name can be read. */
      readonly getOffNumber: string;
    }
  | { readonly kind: 'walk'; readonly to: Entry }
  | { readonly kind: 'exit' };

export interface GoalView {
  readonly station: Entry;
  readonly badge: Badge;
  /** The exit to leave by, which is told only by its meaning. None in a station where any will do. */
  readonly exit: readonly Phrase[] | undefined;
  /** Whether the player may be shown this view's names in Japanese too. */
  readonly inJapanese: boolean;
  /** In list mode, and in either mode once only the way out is left. */
  readonly advice: AdviceView | undefined;
}

function viewAdvice(world: World, leg: RouteLeg | undefined): AdviceView {
  if (!leg) return { kind: 'exit' };
  if (!leg.run) return { kind: 'walk', to: stationEntry(world, leg.to) };
  const { from, type } = leg.run;
  const fork = world.network.lines.get(from.line)!.operator === BUS_OPERATOR ? forkOf(world.network, leg) : undefined;
  const { code, number } = stationBadge(world, leg.to, [stopsOf(leg).at(-1)!.line]);
  return {
    kind: 'ride',
    line: lineEntry(world, from.line),
    badge: lineBadge(world, from.line),
    type: world.lexicon.bySpelling.get(type)!,
    toward: towards(world.network, from).map((id) => stationEntry(world, id)),
    via: fork === undefined ? undefined : stationEntry(world, fork),
    getOff: stationEntry(world, leg.to),
    getOffNumber: code + number,
  };
}

/** Where the party is told to go: a guided level names each leg's end in turn, a trip only its own. */
function goalOf({ level, to }: Itinerary, legsDone: number): StationId {
  return guiding(level)?.legs[legsDone]?.to ?? to;
}

const exitOf = memoByObject(({ world, exit = '' }: Itinerary) => parsePhrases(world.lexicon, exit));

export function viewGoal({ itinerary, scene, course, advice }: Journey): GoalView {
  const { world, level, mode, exit } = itinerary;
  const goal = goalOf(itinerary, course.legs.length);
  const isThere = scene.kind === 'station' && scene.site.layout.plan.station === itinerary.to;
  const lastRide = guiding(level)?.legs[course.legs.length] ?? level?.legs.at(-2);
  const badge = stationBadge(
    world,
    goal,
    lastRide?.platforms?.map(({ line }) => line),
  );
  const station = stationEntry(world, goal);
  // Its number or its kanji would settle what the player is to work out from the sound.
  const isBySound = Boolean(level?.goalBySound);
  return {
    station: isBySound ? { ...station, ja: station.kana } : station,
    badge: isBySound ? { ...badge, number: '' } : badge,
    exit: exit === undefined || (isThere && scene.site.exits !== 'choose') ? undefined : exitOf(itinerary),
    inJapanese:
      !isBySound &&
      languageLevel(world.rules, world.lexicon, scene.knowledge) >= world.rules.language.goalInJapaneseFromLevel,
    advice: mode === 'list' || isThere ? viewAdvice(world, advice) : undefined,
  };
}
