import { directionTo, inRect, neighbour, pointOf, type Direction, type Point } from '../base/grid';
import { findPath, type Terrain } from '../base/search';
import { TICKS_PER_SECOND } from '../base/units';
import { shutDoorAt, tileAt } from '../level/layout';
import { isWalkable } from '../level/tiles';
import { beltAt } from '../level/walkways';
import { added, changeVisit } from './changeVisit';
import { stepToLane } from './leeway';
import { leaderTile, refuse, STRIDE, type Command, type Emit, type Visit, type Walk } from './state';

/** Lets the leader into a gate by counting a passage, or delays them with an activity, or does neither to stop them. */
type GateKeeper = (visit: Visit, gate: Point) => Visit;

export function withWalk(visit: Visit, change: Partial<Walk>): Visit {
  const { trail, facing, stride, queued, route, deferred, refused } = visit.walk;
  return changeVisit(visit, {
    walk: Object.assign({ trail, facing, stride, queued, route, deferred, refused }, change),
  });
}

export function queueStep(visit: Visit, direction: Direction): Visit {
  const queued = [...visit.walk.queued, direction].slice(0, visit.site.world.rules.walking.queuedSteps);
  return withWalk(visit, { queued, route: [], refused: false });
}

/** A tap finds its way only over tiles that the player has seen, or it would solve the maze for them. */
export function planRoute(
  visit: Visit,
  { tile, visible }: Extract<Command, { kind: 'walkTo' }>,
  wasSeen: (index: number) => boolean,
  emit: Emit,
): Visit {
  const { terrain } = visit.site.layout;
  const isKnown = (index: number): boolean => !visible || wasSeen(index) || inRect(visible, pointOf(terrain, index));
  const known: Terrain = { ...terrain, passage: (index) => (isKnown(index) ? terrain.passage(index) : 'blocked') };
  const door = shutDoorAt(visit.site.layout, tile);
  const path = findPath(known, visit.walk.stride?.to ?? leaderTile(visit), door ? neighbour(door.at, 'down') : tile);
  // The party tries a shut door, and so learns what opens it.
  const route = path && door ? [...path, door.at] : path;
  return route
    ? withWalk(visit, { route, queued: [], deferred: undefined, refused: false })
    : refuse(visit, 'noWay', emit);
}

/** Begins the next step, if one is wanted: taps come first, then a held key, then a tapped route. */
export function setOff(
  visit: Visit,
  held: Direction | undefined,
  progress: number,
  gateKeeper: GateKeeper,
  emit: Emit,
): Visit {
  const { queued, route } = visit.walk;
  const here = leaderTile(visit);
  const steered = queued[0] ?? held;
  const facing = steered ?? (route[0] && directionTo(here, route[0]));
  if (!facing) return visit;

  const to = neighbour(here, facing);
  const tile = tileAt(visit.site.layout, to);
  const turned = { facing, queued: queued.slice(1), route: steered ? [] : route.slice(1) };
  const door = shutDoorAt(visit.site.layout, to);
  if (door && !visit.walk.refused) emit({ kind: 'doorShut', item: door.item });
  if (!isWalkable(tile)) {
    const aside = queued.length === 0 && held && stepToLane(visit.site.layout, here, held);
    if (aside) return setOff(visit, aside, progress, gateKeeper, emit);
    return withWalk(visit, door ? { ...turned, refused: true } : turned);
  }
  const admitted = tile === 'gate' ? gateKeeper(visit, to) : visit;
  if (admitted.activity.kind !== 'free') return withWalk(admitted, { facing });
  if (tile === 'gate' && admitted.tally.gatePassages === visit.tally.gatePassages)
    return withWalk(admitted, { ...turned, route: [], refused: true });
  return withWalk(admitted, { ...turned, stride: { to, progress }, refused: false });
}

function paceOnto(visit: Visit, to: Point): number {
  const { site } = visit;
  const { tactileSpeed, stairSpeed, walkwayPush } = site.world.rules.walking;
  const tile = tileAt(site.layout, to);
  if (tile === 'tactile') return tactileSpeed;
  if (tile === 'walkway') return 1 + walkwayPush * beltAt(site.layout.plan, to) * (to.x - leaderTile(visit).x);
  return tile === 'stairsUp' || tile === 'stairsDown' || tile === 'escalator' ? stairSpeed : 1;
}

/** One tick of a step. `spare` is what was left over on reaching the tile, for a step that follows at once. */
export function stride(visit: Visit, pace: number): { visit: Visit; spare: number | undefined } {
  const { stride: step, trail } = visit.walk;
  if (!step) return { visit, spare: undefined };
  const tilesPerSec = visit.site.world.rules.walking.tilesPerSec * paceOnto(visit, step.to);
  const speed = Math.round((STRIDE * tilesPerSec * pace) / TICKS_PER_SECOND);
  const progress = step.progress + speed;
  if (progress < STRIDE) return { visit: withWalk(visit, { stride: { to: step.to, progress } }), spare: undefined };
  const arrived = withWalk(visit, { trail: [step.to, ...trail.slice(0, -1)], stride: undefined });
  return { visit: changeVisit(arrived, { tally: added(arrived.tally, 'steps') }), spare: progress - STRIDE };
}
