import type { Direction } from '../base/grid';
import { ticks } from '../base/units';
import { exitAt, tileAt } from '../level/layout';
import { act, actionHere, ask, stopAsking, walkOff } from './actions';
import { watchTrains } from './boarding';
import { added, changeVisit } from './changeVisit';
import { workPlace } from './errands';
import { leaveFacility, noteNeeds } from './facilities';
import { isSeen, lookAround } from './fog';
import { passGate } from './gates';
import { tickMachine, workMachine } from './machines';
import { planRoute, queueStep, setOff, stride, withWalk } from './movement';
import { drainMeters, holdEvents, isDistracted, paceOf, troubleParty } from './party';
import { answerGuess, hearAnswer, noticeWords, startGuess, stopGuessing } from './signs';
import { FREE, leaderTile, refuse, type Command, type Emit, type Visit } from './state';

// This file and actions.ts set the order of the station's systems. The systems do not know each other.

function commandWhileFree(visit: Visit, command: Command, emit: Emit): Visit {
  const { stride: step, queued } = visit.walk;
  switch (command.kind) {
    case 'step':
      return queueStep(visit, command.direction);
    case 'walkTo':
      return planRoute(visit, command, (index) => isSeen(visit.seen, index), emit);
    case 'halt':
      return withWalk(visit, { queued: [], route: [], deferred: undefined });
    case 'act':
    case 'ask': {
      const halted = withWalk(visit, { route: [], deferred: step || queued.length > 0 ? command.kind : undefined });
      return halted.walk.deferred ? halted : { act, ask }[command.kind](halted, emit);
    }
    case 'guess':
      return startGuess(visit, command.word, emit);
    default:
      return visit;
  }
}

/** Walking off, or acting on a train or a door, gives up the answer. Nothing else may lose it. */
function commandWhileAsking(visit: Visit, command: Command, emit: Emit): Visit {
  if (command.kind === 'step' || command.kind === 'walkTo')
    return commandWhileFree(walkOff(visit, emit), command, emit);
  if (command.kind !== 'act' && command.kind !== 'guess') return visit;
  const action = command.kind === 'act' ? actionHere(visit)?.kind : undefined;
  return action && action !== 'guess' && action !== 'wait'
    ? act(stopAsking(visit), emit)
    : refuse(visit, 'stillAsking', emit);
}

/** Carries out a command without letting time pass. One that does not fit the activity changes nothing. */
export function commandVisit(visit: Visit, command: Command, emit: Emit): Visit {
  const { activity } = visit;
  if (activity.kind === 'free') return commandWhileFree(visit, command, emit);
  if (activity.kind === 'asking') return commandWhileAsking(visit, command, emit);
  if (activity.kind === 'machine') {
    if (command.kind === 'play') return workMachine(visit, activity, command.input, emit);
    return command.kind === 'ask' && !activity.asking ? ask(visit, emit) : visit;
  }
  if (activity.kind === 'place') {
    if (command.kind === 'play') return workPlace(visit, activity, command.input, emit);
    return command.kind === 'ask' && !activity.asking ? ask(visit, emit) : visit;
  }
  if (activity.kind !== 'guessing') return visit;
  if (command.kind === 'answer') return answerGuess(visit, command.word);
  if (command.kind === 'stopGuessing') return stopGuessing(visit);
  const mayPickAnother = !activity.guess?.answer || activity.guess.answer === activity.guess.word;
  return command.kind === 'guess' && mayPickAnother ? startGuess(visit, command.word, emit) : visit;
}

function finishActivity(visit: Visit, emit: Emit): Visit {
  const { activity } = visit;
  if (activity.kind === 'machine') {
    const isAnswered = activity.asking !== undefined && visit.tick >= activity.asking.until;
    return isAnswered
      ? tickMachine(hearAnswer(visit), { ...activity, asking: undefined }, emit)
      : tickMachine(visit, activity, emit);
  }
  if (activity.kind === 'place' && activity.asking && visit.tick >= activity.asking.until)
    return { ...hearAnswer(visit), activity: { ...activity, asking: undefined } };
  if (!('until' in activity) || visit.tick < activity.until) return visit;
  const freed = { ...visit, activity: FREE };
  switch (activity.kind) {
    case 'asking':
      return hearAnswer(freed);
    case 'toilet':
    case 'kiosk':
      return leaveFacility(freed, activity.until - activity.from, emit);
    case 'attendant':
    case 'rescan':
    case 'flustered':
      return freed;
  }
}

function arrive(visit: Visit, emit: Emit): Visit {
  const { world, layout, exits } = visit.site;
  const here = leaderTile(visit);
  const arrived = changeVisit(visit, { seen: lookAround(world.rules, layout, visit.seen, here) });
  const exit = tileAt(layout, here) === 'exit' ? exitAt(layout, here) : undefined;
  if (!exit || exits === 'choose' || (exits === 'walkOn' && exit.plan.to)) return arrived;
  return exits === 'arrive' ? { ...arrived, activity: { kind: 'left', exit } } : refuse(arrived, 'onlyTheStreet', emit);
}

function nextStep(visit: Visit, held: Direction | undefined, progress: number, emit: Emit): Visit {
  const { deferred, queued } = visit.walk;
  if (visit.activity.kind !== 'free') return visit;
  if (deferred && queued.length === 0) return commandWhileFree(visit, { kind: deferred }, emit);
  return setOff(visit, held, progress, (walker, gate) => passGate(walker, gate, emit), emit);
}

function move(visit: Visit, held: Direction | undefined, emit: Emit): Visit {
  const { rules } = visit.site.world;
  const willing = held ? walkOff(visit, emit) : visit;
  const started = willing.walk.stride ? willing : nextStep(willing, held, 0, emit);
  if (!started.walk.stride) return started;

  const { visit: moved, spare } = stride(started, paceOf(rules, started));
  // Nothing can be done about a distraction, so the par takes on what it costs.
  const excused = isDistracted(moved.party, moved.tick)
    ? changeVisit(moved, { tally: added(moved.tally, 'allowed', 1 - rules.party.distractedSpeed) })
    : moved;
  return spare === undefined ? excused : nextStep(arrive(excused, emit), held, spare, emit);
}

/** One tick in a station. The clock stands still while the player thinks about a guess. */
export function tickVisit(visit: Visit, held: Direction | undefined, emit: Emit): Visit {
  const { world, terms } = visit.site;
  if (visit.activity.kind === 'guessing') return visit;
  const tick = ticks(visit.tick + 1);
  const isResting = terms.isRelaxed && !visit.walk.stride;
  const drained = isResting ? visit.party : drainMeters(world.rules, visit.party, emit);
  const party =
    isResting || 'asking' in visit.activity ? holdEvents(drained) : troubleParty(visit, drained, tick, emit);
  const later = finishActivity(noteNeeds(changeVisit(visit, { tick, party })), emit);
  return watchTrains(noticeWords(move(later, held, emit)), emit);
}
