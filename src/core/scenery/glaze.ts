import { memoByObject } from '../base/memo';
import type { Art } from './art';
import type { Blend, Painter } from './painter';

/** Light to dark, in steps much finer than a shadow's. */
const RAMPS = [
  ['white', 'stone-light', 'stone', 'stone-joint', 'stone-dark', 'stone-shade', 'stone-deep'],
  ['white', 'steel-pale', 'steel-light', 'steel-soft', 'steel', 'steel-dark', 'slate'],
];

const blendOf = memoByObject(({ colour }: Art): Blend => {
  const [lighter, darker]: [number[], number[]] = [[], []];
  for (const ramp of RAMPS)
    ramp.slice(1).forEach((name, step) => {
      const [light, dark] = [colour(ramp[step]!), colour(name)];
      [lighter[dark], darker[light]] = [light, dark];
    });
  const [white, ink] = [colour('white'), colour('ink')];
  return (under, over) => (over === white ? lighter[under] : over === ink ? darker[under] : over) ?? under;
});

/** A painter whose white makes stone and steel a tone lighter, and whose ink a tone darker. So one sprite suits any theme. */
export function glazing(painter: Painter): Painter {
  return painter.blended(blendOf(painter.art));
}
