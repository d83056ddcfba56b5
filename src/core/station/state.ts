import type { Direction, Point, Rect } from '../base/grid';
import type { DistanceField } from '../base/search';
import type { Ticks, Yen } from '../base/units';
import type { Errands, Verdict } from '../errands/progress';
import type { ChoicePlan, PlacePlan } from '../errands/schema';
import type { Entry, Knowledge } from '../language/types';
import type { World } from '../level/catalogue';
import type { Meter, Trouble } from '../level/companions';
import { platformAt, type Exit, type Facility, type Layout, type Machine } from '../level/layout';
import type { Timetable } from '../level/timetable';
import type { Train } from '../level/trains';
import type { Terms } from '../level/terms';
import type { Input } from '../minigames/contract';
import type { MachineState } from '../minigames/machine/machines';
import type { Deal, Fare } from '../minigames/machine/order';
import type { OperatorId } from '../network/types';
import { headsWith, type Heads, type TicketFault } from '../wallet/tickets';
import type { Wallet } from '../wallet/wallet';

/** What stays the same throughout one visit to a station. */
export interface Site {
  readonly world: World;
  readonly layout: Layout;
  readonly timetables: readonly Timetable[];
  readonly openedAt: Ticks;
  readonly seed: number;
  /** Names the level and station, for the draws that no run's seed may change. */
  readonly stage: string;
  readonly difficulty: number;
  readonly terms: Terms;
  /** What an operator's gates want on the way in. */
  readonly entryFare: (operator: OperatorId) => Yen;
  /** The paper tickets that would take the party as far as this operator can. */
  readonly faresAhead: (operator: OperatorId) => readonly Fare[];
  /** The ids of the signs and platforms that have an English line. */
  readonly inEnglish: ReadonlySet<string>;
  readonly rightTrains: ReadonlySet<Train>;
  /** `arrive`: any exit ends the journey. `choose`: so does any, by choice, but only one wins. `walkOn`: only those to another station can be taken. */
  readonly exits: 'closed' | 'walkOn' | 'arrive' | 'choose';
  /** The way to the nearest right platform or exit. */
  readonly wayOn: DistanceField;
}

export const FULL_METER = 100;

export interface Follower {
  readonly id: string;
  readonly meters: Readonly<Record<Meter, number>>;
  readonly distractedUntil: Ticks;
}

export interface Party {
  readonly followers: readonly Follower[];
  readonly events: number;
  readonly nextEventAt: Ticks;
}

export interface Tally {
  readonly steps: number;
  readonly gatePassages: number;
  readonly asks: number;
  readonly peeks: number;
  readonly loans: number;
  readonly topUps: number;
  readonly missedTrains: number;
  readonly needsMet: number;
  /** How many times a food meter has run empty. */
  readonly wentHungry: number;
  readonly spoiledMeals: number;
  /** Stops ridden without a seat. */
  readonly stopsStood: number;
  readonly secondChances: number;
  readonly quizzes: number;
  readonly quizScore: number;
  /** Left out of the time: rides, and waiting for the first right train that could be caught. */
  readonly waited: Ticks;
  /** What the party's needs have added to the par, in ticks. */
  readonly allowed: number;
}

/** What the travellers take with them from leg to leg. */
export interface Carried {
  readonly tick: Ticks;
  readonly wallet: Wallet;
  readonly party: Party;
  readonly knowledge: Knowledge;
  readonly tally: Tally;
}

/** The progress of a whole step. It divides by every speed, so walking needs no fractions. */
export const STRIDE = 3600;

export interface Walk {
  /** The leader's tile, then the tiles before it: one for each follower, and one more to tell which way the last faces. */
  readonly trail: readonly [Point, ...Point[]];
  readonly facing: Direction;
  readonly stride: { readonly to: Point; readonly progress: number } | undefined;
  /** Taps that have yet to be walked. */
  readonly queued: readonly Direction[];
  /** The rest of the way to a tapped tile. */
  readonly route: readonly Point[];
  /** Asked for in mid-step, and done at the next tile. */
  readonly deferred: 'act' | 'ask' | undefined;
  /** Keeps a gate from repeating its refusal while a key is held against it. */
  readonly refused: boolean;
}

export interface Guess {
  readonly word: Entry;
  readonly options: readonly Entry[];
  readonly answer: Entry | undefined;
}

export interface Timed {
  readonly from: Ticks;
  readonly until: Ticks;
}

export interface Boarding {
  readonly timetable: Timetable;
  readonly train: Train;
}

export interface AtMachine {
  readonly kind: 'machine';
  readonly machine: Machine;
  readonly game: MachineState;
  readonly asking: Timed | undefined;
}

export interface AtPlace {
  readonly kind: 'place';
  readonly place: PlacePlan;
  readonly chosen: readonly ChoicePlan[];
  readonly verdict: Verdict | undefined;
  readonly asking: Timed | undefined;
}

export type Activity =
  | { readonly kind: 'free' }
  | ({ readonly kind: 'asking' } & Timed)
  | ({ readonly kind: 'toilet' | 'kiosk' | 'attendant' | 'rescan' | 'flustered' } & Timed)
  | AtMachine
  | AtPlace
  | { readonly kind: 'guessing'; readonly guess: Guess | undefined }
  | ({ readonly kind: 'boarded' } & Boarding)
  | { readonly kind: 'left'; readonly exit: Exit };

export const FREE: Activity = { kind: 'free' };

/** What has happened at one sign or platform. */
export interface SignHistory {
  readonly stops: number;
  readonly lastStop: Ticks;
  /** The rows that someone has explained. A board's rows change, and the new ones are not explained. */
  readonly explained: readonly string[];
  readonly guessed: readonly string[];
  /** The last word that was guessed wrong, whose meaning stays on show. */
  readonly guessedWrong: string | undefined;
  readonly wrongGuesses: number;
}

export interface Visit extends Carried {
  readonly kind: 'station';
  readonly site: Site;
  readonly walk: Walk;
  readonly activity: Activity;
  readonly errands: Errands;
  readonly signs: Readonly<Record<string, SignHistory>>;
  /** The sign or platform of the stop that is going on, so that it counts once. */
  readonly stoppedAt: string | undefined;
  /** The sign whose faded help a peek has brought back. */
  readonly peekedAt?: string | undefined;
  /** The commuter who was last asked, and so runs late. */
  readonly waylaid: ({ readonly id: string } & Timed) | undefined;
  /** A bit for each tile that has been on the screen. */
  readonly seen: readonly number[];
  /** How long the party has stood by a right train's open doors. */
  readonly besideRightTrain: number;
  readonly missedRightTrain: boolean;
  /** The kinds of right train that have been let go since the last that counted as missed. */
  readonly letGo: readonly string[];
  /** The gate passage, by its number, at which the phone has been scanned a second time. */
  readonly rescanned: number | undefined;
  /** The gate that last refused the party, until it has passed one or paid for something. */
  readonly turnedBackAt: Point | undefined;
  /** The kinds of machine that the par has allowed for. */
  readonly allowedFor: readonly Machine['kind'][];
  /** Where the party was when it first needed each facility. */
  readonly neededFrom: Readonly<Partial<Record<Facility['kind'], Point>>>;
  /** Until when events spare each meter that a stop has refilled. */
  readonly sparedUntil: Readonly<Partial<Record<Trouble, Ticks>>>;
}

export type Command =
  | { readonly kind: 'step'; readonly direction: Direction }
  /** With `visible`, the way keeps to those tiles and the ones seen before. */
  | { readonly kind: 'walkTo'; readonly tile: Point; readonly visible?: Rect }
  | { readonly kind: 'halt' }
  | { readonly kind: 'act' }
  | { readonly kind: 'ask' }
  | { readonly kind: 'guess'; readonly word?: string }
  | { readonly kind: 'answer'; readonly word: string }
  | { readonly kind: 'stopGuessing' }
  | { readonly kind: 'peek' }
  | { readonly kind: 'buyWord'; readonly word: string }
  /** For the minigame that is being played. */
  | { readonly kind: 'play'; readonly input: Input }
  | { readonly kind: 'finishQuiz'; readonly cards: number; readonly isWinner: boolean };

export type Refusal =
  | 'noWay'
  | 'noTrain'
  | 'shortTrain'
  | 'nothingHere'
  | 'vendingMachine'
  | 'nothingToAsk'
  | 'nobodyNear'
  | 'stillAsking'
  | 'walkedOff'
  | 'nothingToGuess'
  | 'noMoreGuesses'
  | 'cleaning'
  | 'soldOut'
  | 'nobodyNeedsIt'
  | 'tooLittleCash'
  | 'secondThoughts'
  | 'notThereYet'
  | 'errandsLeft'
  | 'tooLateToStop'
  | 'onlyTheStreet'
  | 'alreadyKnown'
  | 'tooFewPoints';

export type GameEvent =
  | { readonly kind: 'refused'; readonly reason: Refusal }
  | { readonly kind: 'gatePassed'; readonly paid: Yen }
  | { readonly kind: 'cardShort'; readonly at: 'gate' | 'kiosk'; readonly price: Yen }
  | { readonly kind: 'ticketRefused'; readonly fault: TicketFault }
  /** The exit gate wants more than has been paid, in cash. */
  | { readonly kind: 'fareDue'; readonly amount: Yen }
  | { readonly kind: 'ticketPassed'; readonly ticket: 'punched' | 'handedBack' | 'kept' }
  /** An orange gate has kept the card's journey open. */
  | { readonly kind: 'transferred' }
  | { readonly kind: 'rescan' | 'batteryLow' | 'batteryDead' }
  | { readonly kind: 'attended'; readonly paid: Yen; readonly lent: Yen }
  /** A door that only the wearer of this item can open. */
  | { readonly kind: 'doorShut'; readonly item: string }
  | { readonly kind: 'machinePressed' }
  | { readonly kind: 'errandDone' | 'errandSlipped' }
  | { readonly kind: 'dealt'; readonly deal: Deal }
  | { readonly kind: 'trainMissed' }
  | { readonly kind: 'timeShort'; readonly seconds: number }
  /** The tally has reached a debuff's cause. */
  | { readonly kind: 'ailing'; readonly debuff: string }
  | { readonly kind: 'quizPaid'; readonly score: number }
  | { readonly kind: 'learned'; readonly word: Entry }
  | { readonly kind: 'levelReached'; readonly level: number }
  | { readonly kind: 'kanaUnlocked' }
  | { readonly kind: 'troubled'; readonly follower: string; readonly trouble: Trouble }
  | { readonly kind: 'refreshed'; readonly at: Facility['kind']; readonly paid: Yen }
  | { readonly kind: 'spoiled' }
  /** On a train: the whole party has found seats, or the doors have closed before it got off. */
  | { readonly kind: 'seated' | 'carriedOn' }
  /** A bus's stop button has been pressed. */
  | { readonly kind: 'stopRequested'; readonly by: 'party' | 'other' }
  /** Of the train that the party stands by or rides. */
  | { readonly kind: 'doorsOpened' };

export type Emit = (event: GameEvent) => void;

export function carriedBy({ tick, wallet, party, knowledge, tally }: Carried): Carried {
  return { tick, wallet, party, knowledge, tally };
}

export function leaderTile(visit: Visit): Point {
  return visit.walk.trail[0];
}

/** The leader and the followers, as a ticket machine counts them. */
export function headsOf({ party, site }: Visit): Heads {
  return headsWith(party.followers.map(({ id }) => site.world.companions[id]!));
}

export function timetableHere(visit: Visit): Timetable | undefined {
  const platform = platformAt(visit.site.layout, leaderTile(visit));
  return platform && visit.site.timetables.find((timetable) => timetable.platform === platform);
}

export function refuse<State>(state: State, reason: Refusal, emit: Emit): State {
  emit({ kind: 'refused', reason });
  return state;
}

export function count<State extends Carried>(state: State, what: keyof Tally, amount = 1): State {
  return { ...state, tally: { ...state.tally, [what]: state.tally[what] + amount } };
}
