import { placeAt } from '../errands/places';
import type { PlacePlan } from '../errands/schema';
import { reaches } from '../level/cars';
import { exitAt, facilityAt, machineAt, tileAt, type Exit, type Facility, type Machine } from '../level/layout';
import { openCall, type Timetable } from '../level/timetable';
import { acceptSettlement, settlementOnOffer, type Settlement } from './attendant';
import { board } from './boarding';
import { someoneNear } from './crowd';
import { enterPlace } from './errands';
import { enterFacility } from './facilities';
import { isAtVendingMachine, stepToSign } from './leeway';
import { stepUpTo } from './machines';
import { queueStep, withWalk } from './movement';
import { guessable, hasQuestion, readableHere, startAsking, startGuess } from './signs';
import { leaderTile, refuse, timetableHere, type Emit, type Visit } from './state';

/** What acting would do where the leader stands. */
export type Action =
  | { readonly kind: 'board' | 'wait'; readonly timetable: Timetable }
  | { readonly kind: 'use'; readonly facility: Facility }
  | { readonly kind: 'work'; readonly machine: Machine }
  | { readonly kind: 'place'; readonly place: PlacePlan }
  | { readonly kind: 'settle'; readonly settlement: Settlement }
  | { readonly kind: 'leave'; readonly exit: Exit }
  | { readonly kind: 'guess' };

export function actionHere(visit: Visit): Action | undefined {
  const { layout, exits } = visit.site;
  const here = leaderTile(visit);
  const facility = facilityAt(layout, here);
  if (facility) return { kind: 'use', facility };
  const machine = machineAt(layout, here);
  if (machine) return { kind: 'work', machine };
  const place = placeAt(layout.plan, here);
  if (place) return { kind: 'place', place };
  const settlement = settlementOnOffer(visit);
  if (settlement) return { kind: 'settle', settlement };
  const timetable = timetableHere(visit);
  // Acting a moment too early must not open a guess and lose the train, so a platform never offers one.
  if (timetable) {
    const call = openCall(timetable, visit.tick);
    return { kind: call && reaches(timetable.platform, call.train, here.x) ? 'board' : 'wait', timetable };
  }
  const exit = tileAt(layout, here) === 'exit' ? exitAt(layout, here) : undefined;
  if (exit && (exits === 'choose' || (exits === 'walkOn' && exit.plan.to))) return { kind: 'leave', exit };
  const readable = readableHere(visit);
  return readable && guessable(visit, readable).length > 0 ? { kind: 'guess' } : undefined;
}

/** A step to what is one tile away. It is not used at once, since its price has not been shown yet. */
function actOnNothing(visit: Visit, emit: Emit): Visit {
  const [{ layout }, here] = [visit.site, leaderTile(visit)];
  const step = stepToSign(layout, here);
  if (step) return queueStep(visit, step);
  return refuse(visit, isAtVendingMachine(layout, here) ? 'vendingMachine' : 'nothingHere', emit);
}

export function act(visit: Visit, emit: Emit): Visit {
  const action = actionHere(visit);
  switch (action?.kind) {
    case 'board':
    case 'wait':
      return board(visit, action.timetable, emit);
    case 'use':
      return enterFacility(visit, action.facility, emit);
    case 'work':
      return stepUpTo(visit, action.machine);
    case 'place':
      return enterPlace(visit, action.place, emit);
    case 'settle':
      return acceptSettlement(visit, action.settlement, emit);
    case 'leave':
      return { ...visit, activity: { kind: 'left', exit: action.exit } };
    case 'guess':
    case undefined:
      if (tileAt(visit.site.layout, leaderTile(visit)) === 'exit' && !action)
        return refuse(visit, 'onlyTheStreet', emit);
      return readableHere(visit) ? startGuess(visit, undefined, emit) : actOnNothing(visit, emit);
  }
}

export function whyNotAsk(visit: Visit): 'nothingToAsk' | 'nobodyNear' | undefined {
  const { difficulty, world } = visit.site;
  const readable = readableHere(visit);
  if (!readable || !hasQuestion(visit, readable)) return 'nothingToAsk';
  // Every machine has a button that calls the attendant, and an errand's place has someone at hand.
  if (visit.activity.kind === 'machine' || placeAt(visit.site.layout.plan, leaderTile(visit))) return undefined;
  return difficulty >= world.rules.asking.needsSomeoneFromDifficulty && !someoneNear(visit) ? 'nobodyNear' : undefined;
}

export function ask(visit: Visit, emit: Emit): Visit {
  const step = readableHere(visit) ? undefined : stepToSign(visit.site.layout, leaderTile(visit));
  if (step) return withWalk(queueStep(visit, step), { deferred: 'ask' });
  const reason = whyNotAsk(visit);
  if (reason) return refuse(visit, reason, emit);
  const asking = startAsking(visit);
  const id = someoneNear(visit)?.id;
  return id && asking.activity.kind === 'asking' ? { ...asking, waylaid: { ...asking.activity, id } } : asking;
}

export function stopAsking(visit: Visit): Visit {
  if (visit.activity.kind !== 'asking') return visit;
  const { waylaid, tick } = visit;
  return {
    ...visit,
    activity: { kind: 'free' },
    waylaid: waylaid && waylaid.until > tick ? { ...waylaid, until: tick } : waylaid,
  };
}

export function walkOff(visit: Visit, emit: Emit): Visit {
  return visit.activity.kind === 'asking' ? refuse(stopAsking(visit), 'walkedOff', emit) : visit;
}
