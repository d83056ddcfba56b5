import type { Direction } from '../base/grid';
import { buyWord, languageLevel, readsKana } from '../language/knowledge';
import type { Knowledge } from '../language/types';
import type { World } from '../level/catalogue';
import { refuse, timetableHere, type Command, type Emit, type GameEvent } from '../station/state';
import { commandVisit, tickVisit } from '../station/stepVisit';
import { leaveStation } from './changeScene';
import { peek } from './peek';
import { payForQuiz } from './rideQuiz';
import type { Intent, Journey, Stepped } from './state';
import { keepUp } from './upkeep';

function carryOut(journey: Journey, command: Command, emit: Emit): Journey {
  const { scene, itinerary } = journey;
  if (journey.outcome) return journey;
  if (command.kind === 'buyWord') {
    const word = itinerary.world.lexicon.bySpelling.get(command.word);
    if (word?.kind !== 'word') return journey;
    const purchase = buyWord(itinerary.world.rules, scene.knowledge, word);
    if (purchase.kind === 'refused') return refuse(journey, purchase.reason, emit);
    return { ...journey, scene: { ...scene, knowledge: purchase.knowledge } };
  }
  if (command.kind === 'peek') return peek(journey);
  if (command.kind === 'finishQuiz') return payForQuiz(journey, command, emit);
  if (scene.kind === 'ride') return itinerary.riding!.command(journey, scene, command, emit);
  return leaveStation(journey, commandVisit(scene, command, emit));
}

function tick(journey: Journey, held: Direction | undefined, emit: Emit): Journey {
  const { scene, itinerary } = journey;
  if (journey.outcome) return journey;
  const stepped =
    scene.kind === 'ride'
      ? itinerary.riding!.tick(journey, scene, held, emit)
      : leaveStation(journey, tickVisit(scene, held, emit));
  return keepUp(scene, stepped, emit);
}

function announceLearning({ rules, lexicon }: World, before: Knowledge, after: Knowledge, emit: Emit): void {
  if (before.known === after.known) return;
  for (const ja of after.known.slice(before.known.length)) emit({ kind: 'learned', word: lexicon.bySpelling.get(ja)! });
  const level = languageLevel(rules, lexicon, after);
  if (level > languageLevel(rules, lexicon, before)) emit({ kind: 'levelReached', level });
  if (readsKana(rules, lexicon, after) && !readsKana(rules, lexicon, before)) emit({ kind: 'kanaUnlocked' });
}

function collect(before: Journey, change: (emit: Emit) => Journey): Stepped {
  const events: GameEvent[] = [];
  const emit: Emit = (event) => void events.push(event);
  const journey = change(emit);
  announceLearning(before.itinerary.world, before.scene.knowledge, journey.scene.knowledge, emit);
  return { journey, events };
}

/** Carries out a command while no time passes, as from a dialog. */
export function commandJourney(journey: Journey, command: Command): Stepped {
  return collect(journey, (emit) => carryOut(journey, command, emit));
}

/** One fixed step of 1/60 s: the intent's commands, then a tick. */
export function stepJourney(journey: Journey, { held, commands = [] }: Intent): Stepped {
  return collect(journey, (emit) =>
    tick(
      commands.reduce((now, command) => carryOut(now, command, emit), journey),
      held,
      emit,
    ),
  );
}

/** How many times faster the clock runs while fast-forward is held. Only waiting can be hurried. */
export function fastForwardRate({ scene, itinerary }: Journey): number {
  const { trains, rides } = itinerary.world.rules;
  if (scene.kind === 'ride' && scene.game) return 1;
  if (scene.kind === 'ride')
    return scene.phase === 'moving' && !scene.bus ? trains.fastForward : rides.dwellFastForward;
  const isWaiting = scene.activity.kind === 'free' && !scene.walk.stride && timetableHere(scene);
  return isWaiting ? trains.fastForward : 1;
}
