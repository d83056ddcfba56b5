import { stream } from '../core/base/random';
import { tokenize } from '../core/language/tokenize';
import { SIDES } from '../core/minigames/carriage/plan';
import type { Station } from '../core/network/types';
import type { Command } from '../core/station/state';
import type { RideView } from '../core/view/rideDisplay';
import type { RideSight, RouteMap } from '../core/view/sight';
import type { Understand } from './clues';
import { getsOff, tickerSaysLeave } from './getsOff';
import type { Aim, RideAim } from './planRoute';
import { pushOut, takeSeat, type CanRead } from './playCarriage';

interface Habits {
  readonly understand: Understand;
  readonly seed: number;
  readonly tendsParty: boolean;
}

/** `aim` is what the bot was after when it boarded. */
type Rider = (sight: RideSight, aim: Aim | undefined) => Command | undefined;

export function createRider(map: RouteMap, { understand, seed, tendsParty }: Habits): Rider {
  const { network, lexicon } = map;
  let tries = 0;
  /** The aim of a ride that it has tried to leave. If it is still aboard, it was carried past. */
  let triedToLeave: Aim | undefined;

  const readsOn =
    (aim: Aim | undefined): CanRead =>
    ({ ja, translation }) =>
      understand(map, aim?.kind === 'ride' ? aim.from : '', { ja, translation, arrow: undefined }).understood;

  const isNamed = (ticker: string, { id, kana }: Station): boolean =>
    ticker.split(' ')[0]!.endsWith(kana) || tokenize(lexicon, ticker).some(({ entry }) => entry?.id === id);

  const leaves = ({ stop, ahead, announcement }: RideView, aim: RideAim): boolean => {
    const wanted = network.stations.get(aim.getOff)!;
    if (stop && ahead) return getsOff({ stop, ahead }, wanted.ja);
    if (stop?.name.ja === wanted.ja) return true;
    const { ja } = announcement;
    return readsOn(aim)(announcement) ? tickerSaysLeave(lexicon, ja, wanted) : isNamed(ja, wanted);
  };

  return ({ display }, aim) => {
    const { game } = display;
    if (game?.kind === 'seat') return takeSeat(lexicon, game, readsOn(aim));
    if (game) {
      triedToLeave = aim;
      return pushOut(lexicon, game, readsOn(aim), stream(seed, 'side', tries).pick(SIDES));
    }
    if (display.gettingOff) return undefined;
    if (aim?.kind !== 'ride' || aim === triedToLeave || leaves(display, aim)) {
      tries++;
      return { kind: 'act' };
    }
    return tendsParty && display.offersSeats ? { kind: 'guess' } : undefined;
  };
}
