import { memoByObject } from '../base/memo';
import { SHADED, THROUGH, type Art } from './art';
import { channelsOf } from './artFile';
import type { Blend, Painter } from './painter';

/** How bright, out of 255, someone may be behind a dark face's letters. A board's orange is dimmer than a guide's white. */
const BRIGHTEST: Readonly<Record<string, number>> = { night: 145, ink: 95 };
/** And how dark behind the ink letters of any other face. */
const DARKEST = 155;

/** Each colour goes down or up its own ramp of shadows, and so keeps its hue. */
function blendFor({ colour, colours, shown }: Art, face: string): Blend {
  const shadows = shown.subarray(SHADED, 2 * SHADED);
  const brightness = (index: number): number =>
    channelsOf(colours[index - 1]!).reduce((sum, channel, i) => sum + channel * [0.3, 0.6, 0.1][i]!, 0);
  const brightest = BRIGHTEST[face];
  const toned = (index: number): number => {
    if (brightest) return brightness(index) > brightest ? toned(shadows[index]!) : index;
    const lighter = shadows.findIndex((shadow, each) => shadow === index && each !== index);
    return brightness(index) >= DARKEST ? index : lighter > 0 ? toned(lighter) : colour('steel');
  };
  const [bare, tones] = [colour(face), colours.map((_, i) => toned(i + 1) | THROUGH)];
  return (under, over) => (under === bare || under & THROUGH ? tones[over - 1]! : under);
}

const blendsOf = memoByObject((_art: Art): Record<string, Blend> => ({}));

/** A painter that draws on a sign's bare face and under its words, in tones against which they can be read. */
export function seenThrough(painter: Painter, face: string): Painter {
  return painter.blended((blendsOf(painter.art)[face] ??= blendFor(painter.art, face)));
}
