import type { Entry } from '../language/types';
import type { GetOffView } from '../minigames/getOff/getOffGame';
import type { SeatView } from '../minigames/seat/seatGame';
import type { Badge } from './badges';
import type { TextView } from './text';

export interface RideStopView {
  readonly name: TextView;
  readonly badge: Badge;
  readonly calls: boolean;
}

export interface SeatGameView extends SeatView {
  readonly kind: 'seat';
  /** Each sign over the benches, once. After a scolding only the one that was missed, explained. */
  readonly signs: readonly TextView[];
}

/** The wording's key is left out, since it is the answer. */
export interface GetOffGameView extends Omit<GetOffView, 'notice'> {
  readonly kind: 'getOff';
  /** Explained once the game is lost. */
  readonly notice: TextView;
  /** The side of the door that the display hangs over, where that matters. */
  readonly noticeOver: GetOffView['notice']['over'];
}

/** The display over the doors. */
export interface RideView {
  readonly line: Entry;
  readonly badge: Badge;
  /** Its type and destination. */
  readonly train: TextView;
  /** つぎは, まもなく or ただいま, with the stop. On a ticker, whatever it says just now. */
  readonly announcement: TextView;
  /** With only a ticker, there is none until the name boards are outside. */
  readonly stop: RideStopView | undefined;
  /** The stations after the one last left, the passed ones too. Undefined where there is only a ticker. */
  readonly ahead: readonly RideStopView[] | undefined;
  /** Seconds until the train leaves, while it stands. */
  readonly doorsCloseIn: number | undefined;
  /** Getting off will take some pushing. */
  readonly isCrowded: boolean;
  readonly gettingOff: boolean;
  readonly offersSeats: boolean;
  readonly game: SeatGameView | GetOffGameView | undefined;
  /** On a bus: the named stop's reading, and 次とまります with whether it is lit. */
  readonly bus?: {
    readonly kana: string | undefined;
    readonly lamp: TextView;
    readonly isLit: boolean;
    readonly isRequested: boolean;
  };
}
