import { clamp } from '../base/clamp';
import { memoByObject } from '../base/memo';
import { callNumber } from '../level/timetable';
import type { Commuter } from '../station/crowd';
import { planCrowd } from '../station/planCrowd';
import type { Site } from '../station/state';
import { doorsOf, liveryOf, nearestDoor } from './liveries';

/** In tiles from the door that they had planned for: where someone begins to veer, and where they have done so. */
const VEER = { from: 6, until: 2.5 };

const hasExpress = memoByObject(({ world, timetables }: Site) =>
  timetables.some(({ platform, trains }) => trains.some((train) => liveryOf(world.network, platform, train)?.express)),
);

/** The crowd plans for three doors a car. Those whose train lacks their door veer to the nearest that it has. */
export function toOwnDoor(site: Site, commuter: Commuter): Commuter {
  if (!hasExpress(site)) return commuter;
  const [round = 0, call = 0] = commuter.id.split(':').map(Number);
  const { role, timetable, waypoints } = planCrowd(site)[round]!;
  if (!timetable) return commuter;
  const planned = waypoints.at(role === 'boards' ? -1 : 0)!;
  const away = Math.hypot(commuter.x - planned.x, 1.5 * (commuter.y - planned.y));
  const share = clamp((VEER.from - away) / (VEER.from - VEER.until), 0, 1);
  if (share === 0) return commuter;
  const doors = doorsOf(site.world.network, timetable.platform, callNumber(timetable, call).train);
  return { ...commuter, x: commuter.x + share * (nearestDoor(doors, planned.x).centre - 0.5 - planned.x) };
}
