import { inRect, type Point, type Rect, type Size } from '../core/base/grid';
import { memoByObject } from '../core/base/memo';
import { TICKS_PER_SECOND, type Ticks } from '../core/base/units';
import type { Ride } from '../core/journey/ride';
import type { Journey } from '../core/journey/state';
import { platformAt } from '../core/level/layout';
import { blankBitmap, type Art, type Bitmap } from '../core/scenery/art';
import { createPainter } from '../core/scenery/painter';
import { paintVisit } from '../core/scenery/paintVisit';
import { footOf } from '../core/scenery/people';
import { cellsUnder, grown } from '../core/scenery/pixels';
import { buildScenery } from '../core/scenery/scenery';
import { partyPoses } from '../core/station/poses';
import { leaderTile, type Site, type Visit } from '../core/station/state';
import { clockAt } from '../core/view/clock';
import { approach, cameraOn, leanOn } from './camera';
import { bustleView } from './loadBustleView';
import { rideView } from './loadRideView';
import type { Tap } from './rideView';
import { tapTarget } from './tapTarget';

export interface WorldView {
  /** The bitmap is used again for the next frame. */
  readonly paint: (journey: Journey, sinceOutcome: number, size: Size, worn?: readonly string[]) => Bitmap;
  /** What a tap on a pixel of the last frame asks for. */
  readonly tap: Tap;
}

const LEAN_PER_TICK = 1;
const TICKS_TO_DOOR = 30;
const FEET_TO_WAIST = 8;
const SIGN_REACH_TILES = 5;

/** What a frame shows beyond the game's state: where the camera is, and what is easing into place. */
export function createWorldView(art: Art): WorldView {
  const sceneryOf = memoByObject(({ world, layout, timetables }: Site) =>
    buildScenery({ art, world, layout, timetables }),
  );
  let dressed = art;
  let frame = blankBitmap(0, 0);
  let tap: Tap | undefined;
  let last = { place: {}, tick: 0, value: 0 };

  /** Eases by game time, and starts at its goal in a new place. */
  const eased = (place: object, tick: number, goal: number, perTick: number): number => {
    const goesOn = last.place === place && tick >= last.tick;
    last = { place, tick, value: goesOn ? approach(last.value, goal, (tick - last.tick) * perTick) : goal };
    return last.value;
  };

  const tapStation =
    (site: Site, camera: Rect, leader: Point): Tap =>
    ({ x, y }, zoom) => {
      const tile = tapTarget(site.layout, sceneryOf(site).pieces, { x: camera.x + x, y: camera.y + y }, zoom, leader);
      if (!tile) return undefined;
      // A sign can be seen and tapped while the tile to read it from is still just out of view.
      const inView = cellsUnder(camera);
      return { kind: 'walkTo', tile, visible: inRect(inView, tile) ? inView : grown(inView, SIGN_REACH_TILES) };
    };

  const showVisit = ({ itinerary }: Journey, visit: Visit, sinceOutcome: number): void => {
    const { site } = visit;
    const goal = leanOn(platformAt(site.layout, leaderTile(visit)), frame);
    const lean = eased(site, visit.tick + sinceOutcome * TICKS_PER_SECOND, goal, LEAN_PER_TICK);
    const foot = footOf(partyPoses(visit)[0]!);
    const camera = cameraOn({ x: foot.x, y: foot.y - FEET_TO_WAIST + lean }, frame, site.layout);
    const clock = (tick: number): string => clockAt(itinerary, tick);
    const strength = itinerary.level?.overstimulation;
    const extras = strength ? bustleView()?.(site, sceneryOf(site), strength) : undefined;
    paintVisit(createPainter(dressed, frame, camera), sceneryOf(site), visit, { sinceOutcome, clock }, extras);
    tap = tapStation(site, camera, leaderTile(visit));
  };

  const showRide = ({ itinerary }: Journey, ride: Ride, sinceOutcome: number): void => {
    const tick = (ride.tick + sinceOutcome * TICKS_PER_SECOND) as Ticks;
    const towardDoor = eased(ride.run, tick, Number(ride.gettingOff), 1 / TICKS_TO_DOOR);
    tap = rideView()?.(dressed, frame, itinerary, { ...ride, tick }, towardDoor);
  };

  return {
    paint: (journey, sinceOutcome, { width, height }, worn = journey.itinerary.loadout.worn) => {
      if (dressed.worn !== worn) dressed = { ...art, worn };
      if (frame.width !== width || frame.height !== height) frame = blankBitmap(width, height);
      if (journey.scene.kind === 'station') showVisit(journey, journey.scene, sinceOutcome);
      else showRide(journey, journey.scene, sinceOutcome);
      return frame;
    },
    tap: (at, zoom) => tap?.(at, zoom),
  };
}
