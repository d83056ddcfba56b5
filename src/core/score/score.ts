import type { Rules } from '../base/rules';
import { METERS } from '../level/companions';
import type { Mode } from '../level/schema';
import { needsOf } from '../station/party';
import { FULL_METER, type Carried } from '../station/state';

export interface Score {
  readonly parts: Readonly<
    Record<'arrival' | 'time' | 'money' | 'topUps' | 'party' | 'reading' | 'mode' | 'quiz' | 'loans', number>
  >;
  readonly total: number;
}

interface Finish extends Pick<Carried, 'party' | 'tally' | 'wallet'> {
  readonly countedSec: number;
  readonly parSec: number;
  readonly isRelaxed?: boolean | undefined;
  readonly mode: Mode;
  readonly difficulty: number;
  /** The level starts with too little on the card for its fare, so one top-up is nobody's fault. */
  readonly startedShort?: boolean;
}

/** Needs count as a share, so that lingering for more of them to meet earns nothing. */
function partyScore(rules: Rules, { followers }: Carried['party'], needsMet: number): number {
  const meters = followers.flatMap((follower) => METERS.map((meter) => follower.meters[meter] / FULL_METER));
  const fullness = meters.length > 0 ? meters.reduce((sum, meter) => sum + meter) / meters.length : 1;
  const needsLeft = followers.flatMap((follower) => needsOf(rules, follower)).length;
  const shareMet = needsLeft === 0 ? 1 : needsMet / (needsMet + needsLeft);
  return Math.round(fullness * rules.score.fullMeters + shareMet * rules.score.allNeedsMet);
}

/** Goes by the share that is left, so that a dear trip is worth as much as a cheap one. */
function moneyScore(rules: Rules, { cash, balance, spent }: Carried['wallet']): number {
  return Math.round(rules.score.allMoneyKept * (spent > 0 ? (cash + balance) / (cash + balance + spent) : 1));
}

export function keepsReadingBonus({ asking }: Rules, { peeks, asks }: Carried['tally'], difficulty: number): boolean {
  return peeks === 0 && (difficulty < asking.needsSomeoneFromDifficulty || asks <= asking.freeAsks);
}

export function scoreOf(
  rules: Rules,
  { party, tally, wallet, countedSec, parSec, isRelaxed, mode, difficulty, startedShort }: Finish,
): Score {
  const topUps = tally.topUps - (startedShort ? 1 : 0);
  const parts = {
    arrival: rules.score.arrival,
    // Twice the par is worth nothing, and no time at all would be worth double.
    time: isRelaxed ? 0 : Math.round(rules.score.atPar * Math.max(0, 2 - countedSec / parSec)),
    money: moneyScore(rules, wallet),
    topUps: topUps > 0 ? topUps * rules.score.perTopUp : 0,
    party: partyScore(rules, party, tally.needsMet),
    reading: keepsReadingBonus(rules, tally, difficulty) ? rules.score.reading : 0,
    mode: mode === 'signs' ? rules.score.signMode : 0,
    quiz: tally.quizScore,
    loans: tally.loans === 0 ? 0 : tally.loans * rules.score.perLoan,
  };
  return {
    parts,
    total: Math.max(
      0,
      Object.values(parts).reduce((sum, part) => sum + part),
    ),
  };
}
