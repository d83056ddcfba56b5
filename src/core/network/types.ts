import type { Point } from '../base/grid';
import type { Yen } from '../base/units';

export type StationId = string;
export type LineId = string;
export type OperatorId = string;
export type ServiceId = string;

export const DAY_KINDS = ['weekday', 'holiday'] as const;
export type DayKind = (typeof DAY_KINDS)[number];

/** Along a line's list of stops, or against it. */
export const HEADINGS = ['forward', 'backward'] as const;
export type Heading = (typeof HEADINGS)[number];

/** Anything that a sign can name. No two things of one kind share a `ja`. */
export interface Named {
  readonly id: string;
  readonly ja: string;
  readonly kana: string;
  readonly romaji: string;
}

export interface Station extends Named {
  /** Kilometres east (x) and south (y) of Tokyo Station. */
  readonly position: Point;
  /** Other names that people type for it. */
  readonly aliases: readonly string[];
}

export interface Stop {
  readonly station: StationId;
  /** As on the badge, such as `JY17`. */
  readonly number: string;
  /** Along the line from its first stop. */
  readonly km: number;
}

export interface Line extends Named {
  readonly code: string;
  readonly operator: OperatorId;
  readonly colour: string;
  /** That of its operator's badges. Round if left out. */
  readonly shape?: 'round' | 'square' | undefined;
  /** The last stop joins the first. */
  readonly loop: boolean;
  readonly stops: readonly Stop[];
  /** From end to end, or once round a loop. */
  readonly km: number;
  /** The stations that its direction signs choose from. */
  readonly landmarks: readonly StationId[];
  /** What the signs name at the stations where the landmarks do not tell. */
  readonly signs: Readonly<Partial<Record<Heading, Readonly<Record<StationId, readonly StationId[]>>>>>;
}

export interface Operator extends Named {
  /** IC fares, nearest first. The last holds for any longer trip too. */
  readonly fares: readonly { readonly km: number; readonly yen: Yen }[];
  /** Added once to a trip on this operator's lines that touches the station. */
  readonly extras: Readonly<Record<StationId, number>>;
  /** Taken off for a change between this operator and another, either way. */
  readonly discounts: Readonly<Record<OperatorId, number>>;
}

/** One line in one direction at one station: what a platform serves. */
export interface Bound {
  readonly station: StationId;
  readonly line: LineId;
  /** An index into the line's stops, since the Oedo line passes one station twice. */
  readonly stop: number;
  readonly heading: Heading;
}

/** A station on a train's way, with the line and heading on which the train gets there. */
export interface RunStop extends Bound {
  /** False where the train passes without stopping. */
  readonly calls: boolean;
  /** Real-world minutes and kilometres from where the run was boarded. */
  readonly minutes: number;
  readonly km: number;
  /** Where the train runs through onto another line: how it leaves this station. */
  readonly onward?: Bound;
}

/** One kind of train as it leaves one platform. */
export interface Run {
  readonly service: ServiceId;
  /** The train type as boards show it, a dictionary word such as 各駅停車 or 快速. */
  readonly type: string;
  readonly from: Bound;
  /** A train that circles has none. */
  readonly terminus: StationId | undefined;
  /** Every station ahead, through-running included; on a loop, one lap up to the station before this one. */
  readonly ahead: readonly RunStop[];
  readonly surcharge: Yen;
}

/** A service's train going from one stop of a line to the next. */
export interface Hop {
  readonly from: Bound;
  readonly to: Bound;
  readonly type: string;
  readonly km: number;
  /** From rolling to rolling, with no time for stopping. */
  readonly minutes: number;
}

/** A kind of train. It runs its way in both directions. */
export interface Service {
  readonly id: ServiceId;
  readonly hops: readonly Hop[];
  readonly circles: boolean;
  readonly passes: Readonly<Record<DayKind, ReadonlySet<StationId>>>;
  readonly surcharge: Yen;
}

type Tones = readonly [light: string, middle: string, dark: string];

/** How some trains are painted, in colours of the sprites' palette. Any other is steel, with its line's colour. */
export interface Livery {
  readonly lines?: readonly LineId[] | undefined;
  /** These wear it on any line. */
  readonly services?: readonly ServiceId[] | undefined;
  /** A limited express: a pointed nose, and one door a car. */
  readonly express?: boolean | undefined;
  readonly body: Tones;
  /** Under the windows. */
  readonly band: Tones;
  /** Above the windows. */
  readonly top: readonly [middle: string, dark: string];
}

/** Tuning; `doc/making/network.md` explains each field. */
export interface Routing {
  readonly stopMinutes: number;
  readonly changeMinutes: number;
  readonly detourFactor: number;
  readonly graceMinutes: number;
  readonly mostRoutes: number;
  readonly changeReluctance: number;
  readonly sensibleFactor: number;
  readonly sensibleMinutes: number;
  readonly sideBySide: readonly (readonly [LineId, LineId])[];
}

export interface Network {
  readonly stations: ReadonlyMap<StationId, Station>;
  readonly lines: ReadonlyMap<LineId, Line>;
  readonly operators: ReadonlyMap<OperatorId, Operator>;
  /** Differently named stations that are joined on foot, listed from both ends. */
  readonly walks: ReadonlyMap<StationId, readonly { readonly to: StationId; readonly minutes: number }[]>;
  readonly services: ReadonlyMap<ServiceId, Service>;
  readonly liveries: readonly Livery[];
  readonly routing: Routing;
  readonly suspended?: readonly Suspension[];
}

/** A line that stands still: both ways, unless a heading is given. */
export interface Suspension {
  readonly line: LineId;
  readonly heading?: Bound['heading'] | undefined;
}

export interface RouteLeg {
  /** A walk has no run. */
  readonly run: Run | undefined;
  readonly from: StationId;
  readonly to: StationId;
  readonly minutes: number;
}

export interface Route {
  readonly legs: readonly RouteLeg[];
  /** Real-world minutes from boarding to arrival, changes included. */
  readonly minutes: number;
  readonly yen: Yen;
  readonly transfers: number;
}
