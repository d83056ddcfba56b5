import type { Direction, Point } from '../base/grid';
import type { Ticks } from '../base/units';
import type { Knowledge } from '../language/types';
import type { World } from '../level/catalogue';
import type { LOSS_REASONS } from '../level/losses';
import type { Level, Mode } from '../level/schema';
import type { Terms } from '../level/terms';
import type { Faded } from '../memory/faded';
import type { Occasion } from '../modes/occasion';
import type { DayKind, RouteLeg, Run, RunStop, StationId } from '../network/types';
import type { Score } from '../score/score';
import type { Loadout } from '../stats/loadout';
import type { Boarding, Carried, Command, Emit, GameEvent, Site, Visit } from '../station/state';
import type { RideView } from '../view/rideDisplay';
import type { Ride } from './ride';

/** How far the journey has come. */
export interface Course {
  /** The rides and walks between stations so far. */
  readonly legs: readonly RouteLeg[];
  /** Real-world minutes, changes included. */
  readonly minutes: number;
}

export interface Arrival {
  readonly station: StationId;
  readonly course: Course;
  readonly tick: Ticks;
  /** The stop at which the party got off a train, if it came by one. */
  readonly by: RunStop | undefined;
}

export type LossReason = (typeof LOSS_REASONS)[number];

export interface PlayOptions {
  readonly seed: number;
  readonly mode?: Mode | undefined;
  readonly difficulty?: number | undefined;
  /** Words for the posters of generated stations to bring back. */
  readonly due?: readonly string[] | undefined;
}

/** The rules aboard a train or a bus. An itinerary brings them along, which keeps them out of the first download. */
export interface Riding {
  readonly command: (journey: Journey, ride: Ride, command: Command, emit: Emit) => Journey;
  readonly tick: (journey: Journey, ride: Ride, held: Direction | undefined, emit: Emit) => Journey;
  readonly view: (itinerary: Itinerary, ride: Ride) => RideView;
}

/** What is to be played: an authored level, or any trip on the network. The two differ only in these answers. */
export interface Itinerary {
  readonly world: World;
  readonly level: Level | undefined;
  readonly occasion?: Occasion | undefined;
  readonly from: StationId;
  readonly to: StationId;
  /** What stands over the exit that the party must leave by, where not any will do. */
  readonly exit?: string | undefined;
  readonly seed: number;
  readonly difficulty: number;
  readonly mode: Mode;
  readonly day: DayKind;
  /** The time of day at the start, in minutes. */
  readonly clock: number;
  readonly party: readonly string[];
  readonly terms: Terms;
  readonly loadout: Loadout;
  readonly due?: PlayOptions['due'];
  /** Which of a trip's valid routes the player chose, counted from the quickest. */
  readonly route?: number | undefined;
  readonly faded?: Faded | undefined;
  /** Only a level that is won by boarding its first train can do without. */
  readonly riding?: Riding;
  /** The same itinerary before `equip`, if it has been through that. */
  readonly unequipped?: Itinerary;
  /** The station that the party finds, where in it they stand, and the seconds that it adds to the par. */
  readonly enter: (arrival: Arrival, worn: Loadout['worn']) => { site: Site; at: Point; parSec: number };
  /** Judges a train about to carry the party on, `passed` stations after boarding. At 0 the change onto it is not yet in the course. */
  readonly judgeRide: (course: Course, run: Run, passed: number) => LossReason | 'won' | undefined;
  /** Judges a course that has just ended in a walk. */
  readonly judgeWalk: (course: Course) => LossReason | 'won' | undefined;
  readonly mayGetOff: (course: Course, station: StationId) => boolean;
  /** What list mode shows: the next ride or walk. There is none at the goal. */
  readonly nextLeg: (course: Course, site: Site) => RouteLeg | undefined;
}

export interface Win {
  readonly kind: 'won';
  readonly reason: 'rightTrain' | 'arrived';
  readonly stars: number;
  /** One star is all that a journey can give once a lost leg has been taken again. */
  readonly isCapped: boolean;
  /** What the level's quiz had to pay for the third star, if it paid less. */
  readonly missedQuizScore?: number | undefined;
  readonly isRelaxed?: Terms['isRelaxed'];
  /** The time that counts for stars. */
  readonly countedSec: number;
  /** With the allowance for the party's stops. */
  readonly parSec: number;
  readonly score: Score;
}

export interface Loss {
  readonly kind: 'lost';
  readonly reason: LossReason;
  /** None where a walk went too far. */
  readonly boarded: Boarding | undefined;
  /** What stood over the exit that was taken by mistake, or the last words that an errand slipped on. */
  readonly leftBy: string | undefined;
  /** Where it took the party; nowhere for a train that is not in service. */
  readonly wentTo: StationId | undefined;
  /** The party made for the doors and did not get out, so no sign on the way there is to blame. */
  readonly missedDoors?: true | undefined;
  /** The sign that told the right way: one that the party stood at, if any did. */
  readonly rightSign:
    { readonly ja: string; readonly arrow?: Direction | undefined; readonly wasRead: boolean } | undefined;
}

export type Outcome = Win | Loss;

/** The journey just before a leg, as plain data, for taking it up again after a loss or a reload. */
export interface LegStart extends Pick<Journey, 'parSec' | 'knewAtStart' | 'wentOnAfterLoss'> {
  readonly arrival: Arrival;
  readonly carried: Carried;
}

export interface Journey {
  readonly itinerary: Itinerary;
  readonly scene: Visit | Ride;
  readonly course: Course;
  /** What list mode shows, kept through the ride that it describes. */
  readonly advice: RouteLeg | undefined;
  readonly parSec: number;
  readonly knewAtStart: Knowledge;
  readonly legStart: LegStart;
  readonly wentOnAfterLoss: boolean;
  readonly outcome: Outcome | undefined;
}

/** What the player wants of one tick. */
export interface Intent {
  readonly held?: Direction | undefined;
  readonly commands?: readonly Command[];
}

export interface Stepped {
  readonly journey: Journey;
  readonly events: readonly GameEvent[];
}
