import { manhattan, type Point } from '../core/base/grid';
import { say } from '../core/language/phrases';
import type { Lexicon } from '../core/language/types';
import { frontOf, isSill, otherSide, sideOf, sillsOf, type Side } from '../core/minigames/carriage/plan';
import type { Command } from '../core/station/state';
import type { GetOffGameView, SeatGameView } from '../core/view/rideDisplay';
import type { TextView } from '../core/view/text';

export type CanRead = (text: TextView) => boolean;

/** A little under the party's pace, so that it gives up a race that it would only just win. */
const TILES_PER_SEC = 4;

function nearest(from: Point, tiles: readonly Point[]): Point | undefined {
  return tiles.toSorted((a, b) => manhattan(from, a) - manhattan(from, b))[0];
}

/** Goes for the nearest seat that it can be first to and knows no reason to leave alone. */
export function takeSeat(lexicon: Lexicon, game: SeatGameView, canRead: CanRead): Command | undefined {
  const { leader, seats, signs, waiting } = game;
  if (!game.isAtRest || game.verdict) return undefined;
  const priority = signs.find((sign) => sign.ja === say(lexicon, 'prioritySeats') && canRead(sign));
  const mayUsePriority = waiting.some(({ hasPriority }) => hasPriority);
  const allowed = seats.filter(
    ({ sign, isMarked }) => mayUsePriority || !(isMarked || (sign && sign === priority?.ja)),
  );
  const inReach = allowed.filter(
    ({ at, goneIn = Infinity }) => manhattan(leader, frontOf(at)) <= goneIn * TILES_PER_SEC,
  );
  const tile = nearest(
    leader,
    (inReach.length > 0 ? inReach : allowed).map(({ at }) => at),
  );
  return tile ? { kind: 'walkTo', tile } : { kind: 'guess' };
}

function sideRead(lexicon: Lexicon, { notice, noticeOver, heading }: GetOffGameView): Side {
  const says = (key: string): boolean => notice.ja === say(lexicon, key);
  if (noticeOver) return says('thisSideOpens') ? noticeOver : otherSide(noticeOver);
  return says('exitOnRight') === (heading === 'right') ? 'down' : 'up';
}

/** Makes for the side that it is shown or can read, or else for `guess`. */
export function pushOut(lexicon: Lexicon, game: GetOffGameView, canRead: CanRead, guess: Side): Command | undefined {
  const { leader, shownSide, notice } = game;
  const side = shownSide ?? (canRead(notice) ? sideRead(lexicon, game) : guess);
  if (!game.isAtRest || game.verdict || (isSill(leader) && sideOf(leader) === side)) return undefined;
  return { kind: 'walkTo', tile: nearest(leader, sillsOf(side))! };
}
