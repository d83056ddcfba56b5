import type { Direction } from '../base/grid';
import { secondsOf, type Yen } from '../base/units';
import { canGoOn } from '../journey/startJourney';
import type { Journey, Loss, LossReason, Win } from '../journey/state';
import type { Entry } from '../language/types';
import { sayMark } from '../level/cars';
import { sayPlatform } from '../level/timetable';
import { sayTrain } from '../level/trains';
import type { RouteLeg } from '../network/types';
import { leaderTile } from '../station/state';
import { debuffsCaught, type Ailment } from '../stats/debuffs';
import { lineBadge, stationEntry, type Badge } from './badges';
import { viewMisreadStop, type MisreadView } from './busChart';
import { viewGoal, type GoalView } from './goal';
import { viewText, type TextView } from './text';

export type LossCause = LossReason | 'missedDoors';

/** Why the journey was lost, with every word explained. */
export interface LossView {
  readonly kind: 'lost';
  readonly reason: LossReason;
  /** What the result explains. */
  readonly cause: LossCause;
  readonly wentTo: Entry | undefined;
  /** What the platform and the train that were chosen said, and the train's next stops. */
  readonly boarded:
    | { readonly platform: TextView; readonly train: TextView; readonly badge: Badge; readonly stops: readonly Entry[] }
    | undefined;
  readonly leftBy: TextView | undefined;
  readonly rightSign: (TextView & { readonly arrow: Direction | undefined; readonly wasRead: boolean }) | undefined;
  readonly misread: MisreadView | undefined;
  readonly canGoOn: boolean;
}

export interface ResultView {
  readonly outcome: Win | LossView;
  readonly from: Entry;
  readonly goal: GoalView;
  /** The rides and walks that were completed. */
  readonly legs: readonly RouteLeg[];
  readonly seconds: number;
  readonly steps: number;
  readonly gatePassages: number;
  readonly balance: Yen;
  readonly cash: Yen;
  readonly spent: Yen;
  readonly topUps: number;
  /** Only a won journey gives any. */
  readonly debuffs: readonly Ailment[];
  readonly learned: readonly Entry[];
}

const STOPS_SHOWN = 4;

function viewLoss(journey: Journey, { reason, missedDoors, wentTo, boarded, leftBy, rightSign }: Loss): LossView {
  const { itinerary, scene } = journey;
  const { world } = itinerary;
  const explain = (ja: string): TextView => viewText(world, scene.knowledge, ja, { explained: true });
  const mark =
    boarded && scene.kind === 'station' && sayMark(world.lexicon, boarded.timetable.platform, leaderTile(scene).x);
  const ahead = boarded?.train.run?.ahead.slice(scene.kind === 'ride' ? scene.stop : 0) ?? [];
  return {
    kind: 'lost',
    reason,
    cause: missedDoors ? 'missedDoors' : reason,
    wentTo: wentTo === undefined ? undefined : stationEntry(world, wentTo),
    boarded: boarded && {
      platform: explain(sayPlatform(world, boarded.timetable)),
      train: explain(sayTrain(boarded.train) + (mark ? ` ${mark}` : '')),
      badge: lineBadge(world, boarded.timetable.bound.line),
      stops: ahead
        .filter(({ calls }) => calls)
        .slice(0, STOPS_SHOWN)
        .map(({ station }) => stationEntry(world, station)),
    },
    leftBy: leftBy === undefined ? undefined : explain(leftBy),
    rightSign: rightSign && { ...explain(rightSign.ja), arrow: rightSign.arrow, wasRead: rightSign.wasRead },
    misread: viewMisreadStop(journey),
    canGoOn: canGoOn(journey),
  };
}

export function viewResult(journey: Journey): ResultView | undefined {
  const { itinerary, scene, outcome, knewAtStart } = journey;
  const { world } = itinerary;
  if (!outcome) return undefined;
  return {
    outcome: outcome.kind === 'won' ? outcome : viewLoss(journey, outcome),
    from: stationEntry(world, itinerary.from),
    goal: viewGoal(journey),
    legs: journey.course.legs,
    seconds: secondsOf(scene.tick),
    steps: scene.tally.steps,
    gatePassages: scene.tally.gatePassages,
    balance: scene.wallet.balance,
    cash: scene.wallet.cash,
    spent: scene.wallet.spent,
    topUps: scene.tally.topUps,
    debuffs: outcome.kind === 'won' ? debuffsCaught(world.debuffs, scene.tally) : [],
    learned: scene.knowledge.known.slice(knewAtStart.known.length).map((ja) => world.lexicon.bySpelling.get(ja)!),
  };
}
