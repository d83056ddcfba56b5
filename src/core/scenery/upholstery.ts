import type { Swap } from './art';
import { channelsOf, tonesOf } from './artFile';

/** Turns the greens inside a carriage into a line's colour. */
export function trimIn(lineColour: string | undefined): Swap {
  if (!lineColour) return {};
  const [lime, leaf, green] = tonesOf(lineColour);
  return { lime, leaf, green };
}

/** For the ride's priority bay, which is drawn in reds. */
export const PRIORITY_BAY: Swap = { pink: 'yellow', red: 'orange', wine: 'brown' };
/** For the games' seats, which are drawn in blues. */
export const PRIORITY_CLOTH: Swap = { sky: 'yellow', blue: 'orange', navy: 'brown' };

/**
 * The cloth of ordinary seats, the same on the ride and in its games. It has the line's colour unless that is a warm
 * one, which would be taken for a priority seat's.
 */
export function seatCloth(lineColour = '#ffffff'): Swap {
  const [red = 0, ...others] = channelsOf(lineColour);
  const [light, middle, dark] = red < Math.max(...others) ? tonesOf(lineColour) : (['sky', 'blue', 'navy'] as const);
  return { lime: light, leaf: middle, green: dark, sky: light, blue: middle, navy: dark };
}
