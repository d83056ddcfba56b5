import type { Yen } from '../../base/units';
import type { Badge } from '../../view/badges';
import type { MachineSetup } from './order';
import type { Refusal } from './wording';

// Each `ja` is a text of the page, and each `button` is what to press. A button is named after what stands on it.

/** The red button of the cabinet, which does what `cancel` does. */
export const CANCEL = 'cancel';
/** Leaves the fare map without picking a station. */
export const LOOK_DOWN = 'lookDown';

export type Picture =
  'card' | 'ticket' | 'coins' | 'key' | 'drink' | 'adjust' | 'adult' | 'child' | 'list' | 'calendar' | 'star' | 'train';

/** On the touch screen. */
export interface Key {
  readonly button: string;
  readonly ja: string;
  /** Stands before the word, as in 500円. */
  readonly amount?: Yen;
  readonly picture?: Picture | undefined;
}

/** A row of buttons for how many tickets of one sort, from none up. */
export interface Counter {
  readonly ja: string;
  readonly picture: Picture | undefined;
  readonly count: number;
  readonly buttons: readonly string[];
}

/** Something that goes into a machine or comes out of it. */
export interface Thing {
  readonly button: string;
  readonly kind: 'card' | 'phone' | 'ticket' | 'receipt' | 'money' | 'change';
  /** What is printed on it. */
  readonly ja?: string;
  readonly amount?: Yen;
  readonly count?: number;
}

export interface Cabinet {
  readonly button: string;
  readonly ja: string;
  readonly colour: 'yellow' | 'pink' | 'green' | 'blue' | 'red' | 'teal' | 'violet' | 'grey';
  readonly picture: Picture | undefined;
}

export interface FareStop {
  readonly button: string;
  readonly ja: string;
  readonly adult: Yen;
  readonly child: Yen;
  readonly romaji: string | undefined;
  readonly number: string | undefined;
}

/** A stretch of one line on the fare map. A gap stands for stations that are left out, or a change of trains. */
export interface Strip {
  readonly badge: Badge;
  readonly stops: readonly (FareStop | 'here' | 'gap')[];
}

export type Slot = 'card' | 'ticket' | 'notes' | 'coins';

/** What one page shows. */
export interface Face {
  readonly prompt: string | undefined;
  readonly figures: readonly { readonly ja: string; readonly amount: Yen }[];
  readonly keys: readonly Key[];
  readonly counters: readonly Counter[];
  /** The smaller keys along the screen's lower edge. */
  readonly footer: readonly Key[];
  /** The slots that blink. Only then can something from the hand be put in. */
  readonly lit: readonly Slot[];
  readonly hand: readonly Thing[];
  readonly tray: readonly Thing[];
  readonly cabinets: readonly Cabinet[];
  readonly strips: readonly Strip[];
}

type PageId =
  | 'row'
  | 'entry'
  | 'due'
  | 'card'
  | 'services'
  | 'amounts'
  | 'map'
  | 'kinds'
  | 'fares'
  | 'heads'
  | 'refund'
  | 'method'
  | 'pay'
  | 'take'
  | 'timedOut';

export interface MachineView extends Face {
  readonly kind: MachineSetup['kind'];
  readonly page: PageId;
  /** On the cabinet. There is none while the party looks at the fare map or along a row of machines. */
  readonly name: string | undefined;
  /** What the party holds now: not what has gone into the machine, nor change that is still in its tray. */
  readonly cash: Yen;
  /** What the party lacks for the gates, at a top-up or fare adjustment machine. */
  readonly short: Yen;
  /** The station last picked on the fare map. */
  readonly noted: FareStop | undefined;
  /** The last thing to go in, and how many have. */
  readonly swallowed: { readonly thing: Thing; readonly count: number } | undefined;
  /** The answer to a wrong move, until the next right one. */
  readonly refusal: Refusal | undefined;
  /** Only cancelling works for a moment after a wrong move. */
  readonly isJammed: boolean;
  /** The buttons of this page that have been refused. */
  readonly tried: readonly string[];
  /** Of the queue behind the party, in tenths; undefined where nobody waits. */
  readonly patience: number | undefined;
}
