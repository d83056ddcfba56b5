import { clamp } from '../base/clamp';
import { between, directionTo, samePoint, type Point } from '../base/grid';
import { berthOf } from '../level/cars';
import type { World } from '../level/catalogue';
import type { Platform } from '../level/layout';
import { callAt } from '../level/timetable';
import type { Pose } from '../station/crowd';
import { partyPoses } from '../station/poses';
import { leaderTile, type Carried, type Visit } from '../station/state';
import { viewParty } from '../view/party';
import { doorsOf, nearestDoor } from './liveries';
import { LEADER } from './people';

export interface Figure {
  readonly sprite: string;
  readonly pose: Pose;
  readonly bubble: string | undefined;
}

/** Seconds after boarding by which everyone is in. */
export const ALL_ABOARD_SEC = 0.85;
const STEPPING_IN_SEC = 0.45;
const TICKS_PER_TROUBLE = 75;
/** The share of a follower's turn at the toilet that each way takes. */
const WAY_SHARE = 0.25;
const LEADER_BUBBLES: Partial<Record<Visit['activity']['kind'], string>> = {
  asking: 'ask',
  flustered: 'flustered',
  attendant: 'yen',
  kiosk: 'yen',
};

/** Who is in the party, the leader first. Someone with several troubles shows them by turns. */
export function partyLooks(world: World, carried: Carried): Omit<Figure, 'pose'>[] {
  const followers = viewParty(world, carried).followers.map(({ sprite, troubles }) => ({
    sprite,
    bubble: troubles[Math.floor(carried.tick / TICKS_PER_TROUBLE) % troubles.length],
  }));
  return [{ sprite: LEADER, bubble: undefined }, ...followers];
}

/** Some share of the way along a path, at an even pace. */
function walkAlong(path: readonly [Pose, ...Point[]], share: number): Pose {
  const legs = path
    .slice(1)
    .map((to, i) => ({ from: path[i]!, to, length: Math.hypot(to.x - path[i]!.x, to.y - path[i]!.y) }))
    .filter(({ from, to }) => !samePoint(from, to));
  let left = share * legs.reduce((sum, { length }) => sum + length, 0);
  for (const { from, to, length } of share > 0 ? legs : []) {
    if (left <= length) return { ...between(from, to, left / length), facing: directionTo(from, to), walking: true };
    left -= length;
  }
  return share > 0 ? { ...path[0], ...path.at(-1) } : path[0];
}

function atToilet(visit: Visit, poses: readonly Pose[], share: number): (Pose | undefined)[] {
  const here = leaderTile(visit);
  const inside = { x: here.x, y: here.y - 0.8 };
  return poses.map((pose, index) => {
    const turn = share * (poses.length - 1) - (index - 1);
    if (index === 0 || turn <= 0 || turn >= 1) return pose;
    const way = poses.slice(0, index).toReversed();
    if (turn < WAY_SHARE) return walkAlong([pose, ...way, inside], turn / WAY_SHARE);
    const back = (turn - 1 + WAY_SHARE) / WAY_SHARE;
    return back > 0 ? walkAlong([{ ...pose, ...inside }, ...way.toReversed(), pose], back) : undefined;
  });
}

/** Each takes the nearest door. */
function boarding({ doors, side }: Platform, poses: readonly Pose[], seconds: number): (Pose | undefined)[] {
  const wait = (ALL_ABOARD_SEC - STEPPING_IN_SEC) / poses.length;
  return poses.map((pose, index) => {
    const door = nearestDoor(doors, pose.x);
    const sill = { x: door.centre - 0.5, y: door.tile.y };
    const share = clamp((seconds - index * wait) / STEPPING_IN_SEC, 0, 1);
    const inside = { ...sill, y: sill.y + (side === 'up' ? -0.9 : 1.4) };
    return share < 1 ? walkAlong([{ ...pose, walking: false }, sill, inside], share) : undefined;
  });
}

function posesNow(visit: Visit, sinceOutcome: number): (Pose | undefined)[] {
  const { activity, tick } = visit;
  const poses = partyPoses(visit);
  if (activity.kind === 'boarded') {
    const { train } = callAt(activity.timetable, tick);
    const berth = berthOf(activity.timetable.platform, train);
    return boarding({ ...berth, doors: doorsOf(visit.site.world.network, berth, train) }, poses, sinceOutcome);
  }
  if (activity.kind === 'toilet')
    return atToilet(visit, poses, (tick - activity.from) / (activity.until - activity.from));
  return activity.kind === 'kiosk' ? poses.map((pose) => ({ ...pose, facing: 'up' })) : poses;
}

/** Those of the party who can be seen in a station. */
export function partyFigures(visit: Visit, sinceOutcome: number): Figure[] {
  const looks = partyLooks(visit.site.world, visit);
  return posesNow(visit, sinceOutcome).flatMap((pose, index) => {
    const { sprite, bubble } = looks[index]!;
    return pose ? [{ sprite, pose, bubble: index === 0 ? LEADER_BUBBLES[visit.activity.kind] : bubble }] : [];
  });
}
