import { clamp } from '../base/clamp';
import { inRect, neighbour, type Point, type Rect } from '../base/grid';
import { TICKS_PER_SECOND, ticksOf, type Ticks } from '../base/units';
import { callAt, trainPose, type Timetable } from '../level/timetable';
import { commutersIn, someoneNear, type Commuter } from '../station/crowd';
import { leaderTile, type Visit } from '../station/state';
import { bubblePieces, type Speaker } from './bubbles';
import { vehiclePiece } from './buses';
import type { Painter } from './painter';
import { ALL_ABOARD_SEC, partyFigures } from './partyFigures';
import { commuterSprite, LEADER, personPiece } from './people';
import { FLAT, OVERHEAD, type Moment, type Piece } from './piece';
import { cellsUnder, grown, pixelsOf, TILE } from './pixels';
import type { Scenery } from './scenery';
import { toOwnDoor } from './toOwnDoor';
import type { TrainLook } from './trains';

/** What a level adds to the picture of a station, and to nothing else. */
export interface Extras {
  readonly pieces: readonly Piece[];
  readonly people: (visit: Visit, area: Rect) => readonly Commuter[];
}

const DOOR_TICKS = 14;
const PULL_OUT_SEC = 2.2;
/** In tiles: how near the party must be for a commuter to give way, and how far aside they step. */
const SIDESTEP = { within: 1.4, aside: 0.55, inFrontFrom: 0.1 };
const ANSWER_FROM = 0.75;
const TALK_TICKS = 16;
const PULSE_TICKS = 12;

/** The train that the party has boarded leaves at once, whatever the timetable says. */
function farewell(seconds: number): Omit<TrainLook, 'inService'> {
  const shutFor = seconds - ALL_ABOARD_SEC - DOOR_TICKS / TICKS_PER_SECOND;
  return {
    doors: clamp((-shutFor * TICKS_PER_SECOND) / DOOR_TICKS, 0, 1),
    offset: clamp(shutFor / PULL_OUT_SEC, 0, 1) ** 2,
  };
}

function trainLook(visit: Visit, timetable: Timetable, tick: number, sinceOutcome: number): TrainLook | undefined {
  const pose = trainPose(timetable, tick, ticksOf(visit.site.world.rules.trains.rollSec));
  if (!pose) return undefined;
  const { opens, closes, train, number } = pose.call;
  const inService = train.run !== undefined;
  const { activity } = visit;
  if (
    activity.kind === 'boarded' &&
    activity.timetable === timetable &&
    callAt(timetable, visit.tick).number === number
  )
    return { ...farewell(sinceOutcome), inService, train, cars: train.cars };
  // The doors move just outside the call, so that they are wide open whenever one can board.
  const doors = clamp(1 + Math.min(tick - opens, closes - tick) / DOOR_TICKS, 0, 1);
  return { offset: pose.offset, doors, inService, train, cars: train.cars };
}

/** Each keeps to one side, so that nobody wavers between two. */
function giveWay(commuter: Commuter, party: readonly Point[]): Commuter {
  const pulls = party.map(({ x, y }) => Math.max(0, 1 - Math.hypot(x - commuter.x, y - commuter.y) / SIDESTEP.within));
  const strongest = Math.max(...pulls);
  if (strongest <= 0) return commuter;
  const aside = Math.min(1, strongest * 2) * SIDESTEP.aside;
  const side = commuter.look & 64 ? 1 : -1;
  const partyY = party.reduce((sum, { y }, i) => sum + y * pulls[i]!, 0) / pulls.reduce((sum, pull) => sum + pull);
  // Aslant, which is aside whichever way they walk: behind the party, unless they are passing well in front of it.
  const forwards = clamp((commuter.y - partyY - SIDESTEP.inFrontFrom) * 4, -1, 1);
  return { ...commuter, x: commuter.x + aside * side, y: commuter.y + aside * 0.6 * forwards };
}

function helping(visit: Visit, commuters: readonly Commuter[]): Speaker[] {
  const { activity, tick, waylaid } = visit;
  if (activity.kind !== 'asking') return [];
  const near = someoneNear(visit);
  const stopped = waylaid?.from === activity.from ? commuters.find(({ id }) => id === waylaid.id) : undefined;
  const helper = stopped ?? (near?.id === undefined ? near : undefined);
  const isAnswering = (tick - activity.from) / (activity.until - activity.from) > ANSWER_FROM;
  return helper ? [{ pose: helper, bubble: isAnswering ? 'answer' : `talk_${Math.floor(tick / TALK_TICKS) % 3}` }] : [];
}

function destinationMarker({ walk }: Visit): Piece[] {
  const goal = walk.route.at(-1);
  if (!goal) return [];
  const paint: Piece['paint'] = (painter, { tick }) => {
    const { x, y, width } = grown(pixelsOf(goal), Math.floor(tick / PULSE_TICKS) % 2);
    const far = width - painter.art.sprite('marker_top').width;
    for (const across of [0, far]) {
      painter.sprite('marker_top', x + across, y, { mirrored: across > 0 });
      painter.sprite('marker_bottom', x + across, y + far, { mirrored: across > 0 });
    }
  };
  return [{ bounds: pixelsOf(goal), depth: FLAT + OVERHEAD / 2, paint }];
}

/** One frame of a station. The rules' clock stops at an outcome, and the station's goes on by `sinceOutcome`. */
export function paintVisit(
  painter: Painter,
  scenery: Scenery,
  visit: Visit,
  { sinceOutcome, clock }: { readonly sinceOutcome: number; readonly clock: Moment['clock'] },
  extras?: Extras,
): void {
  const { art } = painter;
  const tick = (visit.tick + sinceOutcome * TICKS_PER_SECOND) as Ticks;
  const figures = partyFigures(visit, sinceOutcome);
  const party = figures.map(({ pose }) => pose);
  const trains = visit.site.timetables.map((timetable) => ({
    platform: timetable.platform,
    look: trainLook(visit, timetable, tick, sinceOutcome),
  }));
  const isShutOut = ({ x, y }: Point): boolean =>
    trains.some(({ platform, look }) => !look?.doors && inRect(platform.rails, { x, y: Math.round(y) }));
  const [now, around] = [{ ...visit, tick }, cellsUnder(grown(painter.area, 2 * TILE))];
  const commuters = [
    ...commutersIn(now, around).map((each) => toOwnDoor(visit.site, each)),
    ...(extras?.people(now, around) ?? []),
  ]
    .filter((commuter) => !isShutOut(commuter))
    .map((commuter) => giveWay(commuter, party));
  const refusedAt = visit.walk.refused ? neighbour(leaderTile(visit), visit.walk.facing) : undefined;

  scenery.paint(painter, { tick, party, commuters, refusedAt, clock }, [
    ...trains.flatMap(({ platform, look }) => (look ? [vehiclePiece(scenery.stage, platform, look)] : [])),
    ...(extras?.pieces ?? []),
    ...destinationMarker(visit),
    ...commuters.map((commuter) => personPiece(art, commuterSprite(commuter.look, commuter.isInSuit), commuter)),
    ...figures
      .toReversed()
      .map(({ sprite, pose }): Piece => ({ ...personPiece(art, sprite, pose), isAlwaysSeen: sprite === LEADER })),
    ...bubblePieces([...figures, ...helping(visit, commuters)], scenery.signs),
  ]);
}
