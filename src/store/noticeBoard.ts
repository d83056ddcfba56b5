import type { GameEvent } from '../core/station/state';
import type { Notice } from './gameState';

const SHOWN_SEC = 3.5;
/** A large party has a trouble every few seconds. Its bubble and its meter always show. */
const BETWEEN_TROUBLES_SEC = 30;
const MOST_SHOWN = 3;
const REFUSALS: readonly GameEvent['kind'][] = ['refused', 'cardShort', 'ticketRefused', 'fareDue', 'doorShut'];
const ONLY_HEARD: readonly GameEvent['kind'][] = ['doorsOpened', 'machinePressed', 'errandDone', 'errandSlipped'];

export interface NoticeBoard {
  readonly post: (notices: readonly Notice[], events: readonly GameEvent[]) => readonly Notice[];
  readonly age: (notices: readonly Notice[], seconds: number) => readonly Notice[];
}

function isWorthTelling(event: GameEvent): boolean {
  if (event.kind === 'gatePassed') return event.paid > 0;
  if (event.kind === 'quizPaid') return event.score > 0;
  return !ONLY_HEARD.includes(event.kind);
}

/** Keeps messages up for a few seconds of play. The list keeps its identity while nothing comes or goes. */
export function createNoticeBoard(): NoticeBoard {
  const ends = new WeakMap<Notice, number>();
  let now = 0;
  let posted = 0;
  let quietUntil = 0;

  const postOne = (notices: readonly Notice[], event: GameEvent): readonly Notice[] => {
    if (event.kind === 'troubled') {
      if (now < quietUntil) return notices;
      quietUntil = now + BETWEEN_TROUBLES_SEC;
    }
    const notice = { id: posted++, event };
    ends.set(notice, now + SHOWN_SEC);
    // Only the latest refusal is still true.
    const isRefusal = ({ kind }: GameEvent): boolean => REFUSALS.includes(kind);
    return [...notices.filter((old) => !(isRefusal(event) && isRefusal(old.event))), notice].slice(-MOST_SHOWN);
  };

  return {
    post: (notices, events) => events.filter(isWorthTelling).reduce(postOne, notices),
    age: (notices, seconds) => {
      now += seconds;
      const kept = notices.filter((notice) => now < (ends.get(notice) ?? Infinity));
      return kept.length === notices.length ? notices : kept;
    },
  };
}
