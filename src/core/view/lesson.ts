import { manhattan } from '../base/grid';
import { secondsOf } from '../base/units';
import type { Journey } from '../journey/state';
import type { Lesson } from '../level/schema';
import { openCall } from '../level/timetable';
import { needsOf } from '../station/party';
import { guessable, hasQuestion, readableHere } from '../station/signs';
import { leaderTile, timetableHere } from '../station/state';

const STEPS_TO_LEARN_WALKING = 3;
const STEPS_TO_SET_OUT = 10;
const NEAR_GATE_TILES = 6;
const NEED_LESSON_SEC = 8;

function isDue(lesson: Lesson, journey: Journey): boolean {
  const { scene: visit, course } = journey;
  if (lesson === 'ride') return visit.kind === 'ride' && course.legs.length === 0 && !visit.game && !visit.gettingOff;
  if (visit.kind === 'ride' || visit.activity.kind !== 'free') return false;
  const { layout, world } = visit.site;
  const readable = readableHere(visit);
  const timetable = timetableHere(visit);
  const signsRead = Object.keys(visit.signs).length;
  switch (lesson) {
    case 'walk':
      return visit.tally.steps < STEPS_TO_LEARN_WALKING;
    case 'read':
      return signsRead === 0;
    case 'ask':
      return (
        visit.tally.asks === 0 && signsRead <= 2 && !timetable && readable !== undefined && hasQuestion(visit, readable)
      );
    case 'guess':
      return (
        visit.knowledge.tried.length === 0 &&
        !timetable &&
        readable !== undefined &&
        guessable(visit, readable).length > 0
      );
    case 'words':
      return !readable && signsRead <= 2 && visit.knowledge.known.length > journey.knewAtStart.known.length;
    case 'gate':
      return (
        visit.tally.gatePassages === 0 &&
        layout.gates.some((gate) => manhattan(gate, leaderTile(visit)) <= NEAR_GATE_TILES)
      );
    case 'needs': {
      // Only for the first need, and only for a while after an event, so that it does not nag.
      const { followers, nextEventAt } = visit.party;
      const isFresh =
        secondsOf(nextEventAt - visit.tick) > world.rules.party.eventSec / followers.length - NEED_LESSON_SEC;
      return (
        isFresh &&
        !readable &&
        visit.tally.needsMet === 0 &&
        followers.flatMap((follower) => needsOf(world.rules, follower)).length === 1
      );
    }
    case 'wait':
      return timetable !== undefined && !openCall(timetable, visit.tick);
    case 'board':
      return timetable !== undefined && openCall(timetable, visit.tick) !== undefined;
    case 'signsOnly':
      return journey.itinerary.mode === 'signs' && signsRead === 0 && visit.tally.steps < STEPS_TO_SET_OUT;
  }
}

/** The first of the level's lessons that fits this moment. */
export function viewLesson(journey: Journey): Lesson | undefined {
  return journey.itinerary.level?.lessons?.find((lesson) => isDue(lesson, journey));
}
