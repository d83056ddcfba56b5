import type { Yen } from '../base/units';
import type { Entry } from '../language/types';
import type { DayKind } from '../network/types';
import type { Badge } from '../view/badges';

export interface SheetStop {
  readonly name: Entry;
  readonly badge: Badge;
}

export interface SheetLine {
  readonly name: Entry;
  readonly badge: Badge;
}

/** A station of the network, or one beyond it that real trains are bound for. */
export type Destination = Entry | Pick<Entry, 'ja' | 'romaji'>;

/** Trains as a departure board tells them apart. What does not matter for the choice is left out. */
export interface SheetTrain {
  readonly type: Entry | undefined;
  readonly destinations: readonly Destination[];
}

export interface RightTrain extends SheetTrain {
  /** Counting the one to get off at. */
  readonly stops: number;
  /** Its last stop before that one, unless it runs there nonstop. */
  readonly before: Entry | undefined;
  readonly surcharge: Yen;
}

export interface WrongTrain extends SheetTrain {
  readonly fault: 'passes' | 'endsShort' | 'turnsOff';
}

/** Where a train carries on as one of another line. */
export interface ThroughRun {
  readonly at: Entry;
  readonly line: SheetLine;
  /** What the train is called from there on, if that changes. */
  readonly type: Entry | undefined;
}

/** What lies between the traveller and a ride's platform. */
export type Approach =
  'enter' | 'otherCompany' | 'sameCompany' | 'orangeGates' | 'sharedGates' | 'sameLine' | 'afterWalk';

export interface RideStep {
  readonly kind: 'ride';
  readonly approach: Approach;
  readonly company: Entry;
  /** What stands over the company's gates, where they are to be passed. */
  readonly gates: string | undefined;
  readonly line: SheetLine;
  /** The platform's sign, without the track number, which the game invents. */
  readonly direction: string;
  /** The route's own train comes first. */
  readonly right: readonly RightTrain[];
  readonly wrong: readonly WrongTrain[];
  readonly through: readonly ThroughRun[];
  readonly from: SheetStop;
  /** Every stop of the route's own train, up to `to`. */
  readonly calls: readonly SheetStop[];
  readonly to: SheetStop;
  readonly minutes: number;
}

export interface WalkStep {
  readonly kind: 'walk';
  readonly from: Entry;
  readonly to: Entry;
  readonly minutes: number;
  /** It is a change between subway lines, for which the fare carries on through the orange gates. */
  readonly byOrangeGates: boolean;
}

/** The way out after the last ride. */
export interface ExitStep {
  readonly kind: 'exit';
  readonly at: SheetStop;
}

export type Step = RideStep | WalkStep | ExitStep;

/** All that the printed sheet says about one route. */
export interface TripSheet {
  readonly from: Entry;
  readonly to: Entry;
  readonly day: DayKind;
  readonly minutes: number;
  readonly yen: Yen;
  readonly transfers: number;
  readonly steps: readonly Step[];
}
