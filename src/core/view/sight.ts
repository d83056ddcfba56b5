import type { Direction, Point, Size } from '../base/grid';
import type { Yen } from '../base/units';
import type { Journey } from '../journey/state';
import { parsePhrases } from '../language/phrases';
import type { Lexicon, Phrase } from '../language/types';
import { guiding } from '../level/legs';
import type { Tile } from '../level/tiles';
import type { DayKind, Network, StationId } from '../network/types';
import { isSeen } from '../station/fog';
import { readableHere, type Readable } from '../station/signs';
import { leaderTile, type Visit } from '../station/state';
import { viewAboard } from './busRide';
import { clockAt } from './clock';
import { viewErrands, viewPlace, type ErrandsView, type PlaceView } from './errands';
import { viewGoal, type GoalView } from './goal';
import { viewPrompt, type PromptView } from './hud';
import { viewMachine, type AtMachineView } from './machine';
import { viewParty, type PartyView } from './party';
import type { RideView } from './rideDisplay';
import { viewWallet, type WalletView } from './wallet';

/** What a player holds before setting off. It is the same whatever the stations look like inside. */
export interface RouteMap {
  readonly network: Network;
  readonly lexicon: Lexicon;
  readonly day: DayKind;
  /** In a guided level, one train takes you to the goal on the HUD. A trip may need changes. */
  readonly goalIsDirect: boolean;
  readonly kioskYenEach: number;
}

export interface RowSight {
  readonly ja: string;
  readonly arrow: Direction | undefined;
  /** Only where the sign has an English line. */
  readonly translation: readonly Phrase[] | undefined;
}

/** A platform's display has two rows: what hangs overhead, then the train that is in or comes next. */
export interface SignSight {
  readonly style: Readable['style'];
  readonly rows: readonly RowSight[];
}

export interface SeenTiles extends Size {
  /** By index, row by row. Undefined for a tile that has not been on the screen. */
  readonly tile: (index: number) => Tile | undefined;
  /** A bit for each tile that has, 32 to a number. */
  readonly mask: readonly number[];
}

export interface StationSight {
  readonly kind: 'station';
  readonly station: StationId;
  readonly seen: SeenTiles;
  readonly at: Point;
  readonly goal: GoalView;
  readonly balance: Yen;
  readonly wallet: WalletView;
  readonly party: PartyView;
  readonly sign: SignSight | undefined;
  readonly prompt: PromptView | undefined;
  readonly errands: ErrandsView | undefined;
}

export interface RideSight {
  readonly kind: 'ride';
  readonly display: RideView;
}

export interface MachineSight {
  readonly kind: 'machine';
  readonly machine: AtMachineView;
}

export interface PlaceSight extends Pick<StationSight, 'errands'> {
  readonly kind: 'place';
  readonly place: PlaceView;
  readonly clock: string;
}

/** All that a bot is shown. Nothing in it tells where a sign leads, or which platform or train is right. */
export type Sight = StationSight | MachineSight | PlaceSight | RideSight;

export function routeMapOf({ itinerary: { world, day, level } }: Journey): RouteMap {
  const { network, lexicon, rules } = world;
  return { network, lexicon, day, goalIsDirect: guiding(level) !== undefined, kioskYenEach: rules.party.kioskYenEach };
}

function signHere(visit: Visit): SignSight | undefined {
  const readable = readableHere(visit);
  if (!readable) return undefined;
  const { inEnglish, world } = visit.site;
  const rows = readable.rows.map(({ ja, arrow }) => ({
    ja,
    arrow,
    translation: inEnglish.has(readable.id) ? parsePhrases(world.lexicon, ja) : undefined,
  }));
  return { style: readable.style, rows };
}

/** Undefined in mid-step and while the party is busy, when there is nothing to decide. */
export function sightOf(journey: Journey): Sight | undefined {
  const { scene, itinerary } = journey;
  if (scene.kind === 'ride') return { kind: 'ride', display: viewAboard(itinerary, scene) };
  const machine = viewMachine(scene);
  if (machine) return { kind: 'machine', machine };
  const place = viewPlace(scene);
  if (place) return { kind: 'place', place, errands: viewErrands(journey), clock: clockAt(itinerary, scene.tick) };
  if (scene.walk.stride || scene.activity.kind !== 'free') return undefined;
  const { width, height, tiles, plan, signByTile } = scene.site.layout;
  // A poster is plainly no guide sign, even from afar.
  const shown = (index: number): Tile | undefined =>
    tiles[index] === 'sign' && signByTile.get(index)?.style === 'poster' ? 'floor' : tiles[index];
  return {
    kind: 'station',
    station: plan.station,
    seen: { width, height, mask: scene.seen, tile: (index) => (isSeen(scene.seen, index) ? shown(index) : undefined) },
    at: leaderTile(scene),
    goal: viewGoal(journey),
    balance: scene.wallet.balance,
    wallet: viewWallet(journey),
    party: viewParty(itinerary.world, scene),
    sign: signHere(scene),
    prompt: viewPrompt(scene),
    errands: viewErrands(journey),
  };
}
