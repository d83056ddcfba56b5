import type { StationId } from '../network/types';
import type { Navigator } from './navigator';
import type { Course } from './state';

/** Until the party has got off at `station`, a train is judged by whether it leads there too. `towards` has it as its goal. */
export function changingAt(navigator: Navigator, station: StationId, towards: Navigator): Navigator {
  const stopsThere = ({ legs }: Pick<Course, 'legs'>): boolean => legs.some(({ to }) => to === station);
  return {
    ...navigator,
    routes: navigator.routes.filter(stopsThere),
    routesOn: (course) => {
      const all = navigator.routesOn(course);
      if (stopsThere(course)) return all;
      return all.some(stopsThere) ? all.filter(stopsThere) : towards.routesOn(course);
    },
    judgeRide: (course, run, passed) =>
      navigator.judgeRide(course, run, passed) ??
      (stopsThere(course) ? undefined : towards.judgeRide(course, run, passed)),
    hasGoneTooFar: (course) =>
      navigator.hasGoneTooFar(course) || (!stopsThere(course) && towards.hasGoneTooFar(course)),
  };
}
