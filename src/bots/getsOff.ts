import { say } from '../core/language/phrases';
import type { Lexicon } from '../core/language/types';
import type { Named } from '../core/network/types';
import type { RideStopView } from '../core/view/rideDisplay';

interface Strip {
  readonly stop: RideStopView;
  readonly ahead: readonly RideStopView[];
}

/** Whether to leave at the stop that the train is heading for. `wanted` is a station's name in Japanese. */
export function getsOff({ stop, ahead }: Strip, wanted: string): boolean {
  const wantedAt = ahead.findIndex(({ name }) => name.ja === wanted);
  if (wantedAt < 0 || ahead[wantedAt]!.calls) return stop.name.ja === wanted;
  // This train passes the station: leave at its last call before, or else at the first one after.
  const lastCall = ahead.slice(0, wantedAt).findLast(({ calls }) => calls);
  return !lastCall || lastCall.name.ja === stop.name.ja;
}

/** For someone who understands the ticker: it says that the station is at hand, or that the train runs through it. */
export function tickerSaysLeave(lexicon: Lexicon, ticker: string, { ja, kana }: Named): boolean {
  // A bus writes つぎは with a kanji.
  const [said = ''] = ticker.replace('次は', 'つぎは').split(' ');
  const isAtHand = ['nextIs', 'soonAt', 'nowAt'].some((key) =>
    [ja, kana].some((name) => said === say(lexicon, key, [name])),
  );
  const [before = '', after = ''] = say(lexicon, 'thisTrainSkips', ['|']).split('|');
  const skipped = said.endsWith(after) ? said.slice(before.length, -after.length).split('・') : [];
  return isAtHand || skipped.includes(ja);
}
