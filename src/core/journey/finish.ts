import { secondsOf } from '../base/units';
import { openWishes } from '../errands/progress';
import { learn } from '../language/knowledge';
import { entriesIn } from '../language/tokenize';
import type { StationId } from '../network/types';
import { scoreOf } from '../score/score';
import { MOST_STARS, starsFor } from '../score/stars';
import type { Visit } from '../station/state';
import { lacksQuizStar } from './rideQuiz';
import { rightSignIn } from './rightSign';
import type { Journey, LossReason, Win } from './state';

function countedSeconds({ scene }: Journey): number {
  return secondsOf(scene.tick - scene.tally.waited);
}

export function parSeconds({ itinerary, parSec, scene }: Journey): number {
  return (itinerary.level?.parSec ?? parSec) + secondsOf(scene.tally.allowed);
}

/** `lastDestination` is what the last train's display said, whose words a good run teaches with the goal's name. */
export function win(journey: Journey, reason: Win['reason'], lastDestination = ''): Journey {
  const { itinerary, scene } = journey;
  const { rules, lexicon, network } = itinerary.world;
  const [countedSec, parSec] = [countedSeconds(journey), parSeconds(journey)];
  const { isRelaxed } = itinerary.terms;
  const earned = isRelaxed ? rules.stars.relaxed : starsFor(rules, countedSec, parSec);
  const missedQuizScore = lacksQuizStar(journey) ? itinerary.level?.quiz?.scoreForThirdStar : undefined;
  const stars = journey.wentOnAfterLoss ? 1 : Math.min(earned, MOST_STARS - (missedQuizScore ? 1 : 0));
  const goalWords = entriesIn(lexicon, [network.stations.get(itinerary.to)!.ja, lastDestination]);
  const knowledge = stars >= rules.stars.learnGoalFrom ? goalWords.reduce(learn, scene.knowledge) : scene.knowledge;
  const score = scoreOf(rules, {
    ...scene,
    countedSec,
    parSec,
    isRelaxed,
    mode: itinerary.mode,
    difficulty: itinerary.difficulty,
    startedShort: (itinerary.level?.budget ?? Infinity) < (itinerary.level?.fare ?? 0),
  });
  return {
    ...journey,
    scene: { ...scene, knowledge },
    outcome: {
      kind: 'won',
      reason,
      stars,
      isCapped: journey.wentOnAfterLoss,
      missedQuizScore,
      isRelaxed,
      countedSec,
      parSec,
      score,
    },
  };
}

export function lose(journey: Journey, reason: LossReason, wentTo: StationId | undefined): Journey {
  const { scene } = journey;
  const aboard = scene.kind === 'ride' ? scene : scene.activity.kind === 'boarded' ? scene.activity : undefined;
  const boarded = aboard && { timetable: aboard.timetable, train: aboard.train };
  const visit = scene.kind === 'station' ? scene : undefined;
  const leftBy = reason === 'wrongExit' && visit?.activity.kind === 'left' ? visit.activity.exit.plan.ja : undefined;
  const rightSign = visit && rightSignIn(visit, reason, journey.itinerary.exit);
  return { ...journey, outcome: { kind: 'lost', reason, wentTo, boarded, leftBy, rightSign } };
}

export function giveUpErrand(journey: Journey, { errands }: Visit): Journey {
  const ja = [...new Set(openWishes(errands).flatMap(({ place, words }) => [place, ...words]))].join(' ');
  const rightSign = ja ? { ja, wasRead: false } : undefined;
  const leftBy = errands.slips.at(-1);
  return {
    ...journey,
    outcome: { kind: 'lost', reason: 'misread', wentTo: undefined, boarded: undefined, leftBy, rightSign },
  };
}
