import { CAR_TILES, type Door, type Platform } from '../level/layout';
import type { Train } from '../level/trains';
import type { Livery, Network } from '../network/types';
import type { Swap } from './art';
import { tonesOf } from './artFile';
import type { Stage } from './piece';

/** A service's livery comes before a line's. Only its plan tells what kind of train an empty one is. */
export function liveryOf({ liveries }: Network, { plan }: Platform, train: Train | undefined): Livery | undefined {
  const service =
    train?.run?.service ?? plan.trains?.find(({ notInService }) => !train || notInService === train.type)?.service;
  return (
    liveries.find(({ services }) => service && services?.includes(service)) ??
    liveries.find(({ lines }) => lines?.includes(plan.line))
  );
}

/** A car is drawn with a body of stone, a green band and a violet top. */
export function paintwork(own: Livery | undefined, lineColour: string | undefined): Swap {
  const [lime, leaf, green] = own?.band ?? (lineColour ? tonesOf(lineColour) : ['lime', 'leaf', 'green']);
  const [violet, plum] = own?.top ?? [leaf, green];
  const [light, middle, dark] = own?.body ?? [];
  return {
    'stone-light': light ?? 'white',
    stone: middle ?? 'steel-pale',
    'stone-joint': middle ?? 'steel-light',
    'stone-dark': middle ?? 'steel-soft',
    'stone-shade': dark ?? 'steel',
    'stone-deep': dark ?? 'steel-dark',
    lime,
    leaf,
    green,
    violet,
    plum,
  };
}

/** Of the platform's three doors a car, a limited express has only the middle one. */
export function doorsOf(network: Network, platform: Platform, train: Train | undefined): readonly Door[] {
  const { doors, trainX } = platform;
  if (!liveryOf(network, platform, train)?.express) return doors;
  const middles = doors.filter(({ centre }) => (centre - trainX) % CAR_TILES === CAR_TILES / 2);
  return middles.length > 0 ? middles : doors;
}

/** The floor is marked where any train has a door. */
export function markedDoors({ world, timetables }: Stage, platform: Platform): readonly Door[] {
  const trains = timetables.find((each) => each.platform.plan.id === platform.plan.id)?.trains ?? [undefined];
  return [...new Set(trains.flatMap((train) => doorsOf(world.network, platform, train)))];
}

export function nearestDoor(doors: readonly Door[], x: number): Door {
  const away = ({ centre }: Door): number => Math.abs(centre - 0.5 - x);
  return doors.reduce((best, each) => (away(each) < away(best) ? each : best));
}
