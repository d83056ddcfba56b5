import { memoByObject } from '../base/memo';
import { buildLayout } from './buildLayout';
import { withSeededCars } from './cars';
import type { World } from './catalogue';
import type { Layout } from './layout';
import type { Disruption, StationPlan } from './schema';
import { bySeed, drawVariant, varyPlan, withNotice, withSeededTimes } from './variants';

interface Setting {
  readonly seed: number;
  /** The items that may open doors. */
  readonly worn?: readonly string[];
  readonly disruption?: Disruption | undefined;
}

// A retry, or a thousand runs by a bot, need not read the map again. Held weakly, or a long evening's
// replays would keep every layout that a seed has ever drawn.
const builtOf = memoByObject((_world: World) =>
  memoByObject((_plan: StationPlan) => new Map<string, WeakRef<Layout>>()),
);

/** An authored interior as a seed lays it out. The same layout is the same object. */
export function seededLayout(world: World, plan: StationPlan, { seed, worn = [], disruption }: Setting): Layout {
  const variant = drawVariant(plan, seed);
  const opening = worn.filter((id) => plan.shortcuts?.some(({ item }) => item === id));
  const seeded = withSeededCars(withSeededTimes(plan, seed), (cars) => bySeed(cars, seed)!);
  const times = seeded.platforms.map(({ schedule }) => schedule.firstSec);
  const key = JSON.stringify([variant, times, seeded.womenOnly, opening, disruption?.notice]);
  const built = builtOf(world)(plan);
  const layout =
    built.get(key)?.deref() ?? buildLayout(world, withNotice(varyPlan(seeded, variant), disruption), opening).layout;
  built.set(key, new WeakRef(layout));
  return layout;
}
