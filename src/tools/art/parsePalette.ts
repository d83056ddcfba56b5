import * as z from 'zod/mini';
import type { PaletteEntry } from '../../core/scenery/artFile';
import { ArtError, parseJson, placeOf, type SourceFile } from './artError';

const names = z.record(z.string(), z.string());
const paletteSchema = z.object({ colours: names, keys: names, shadow: names });
const HEX = /^#[0-9a-f]{6}$/i;
// One index of a byte stands for "clear".
const MOST_COLOURS = 255;

export function parsePalette(file: SourceFile): PaletteEntry[] {
  const parsed = paletteSchema.safeParse(parseJson(file));
  if (!parsed.success)
    throw new ArtError([`${file.path}: it needs "colours", "keys" and "shadow", each a table of text`]);
  const { colours, keys, shadow } = parsed.data;
  const problems: string[] = [];
  const entries = Object.entries(colours).map(([name, hex]): PaletteEntry => {
    const key = Object.keys(keys).find((candidate) => keys[candidate] === name) ?? '';
    const complain = (cause: string): void => void problems.push(`${placeOf(file, `"${name}":`)}: ${name} ${cause}`);
    if (!HEX.test(hex)) complain('is not written as #rrggbb');
    if (key.length !== 1) complain('needs a one-character entry under "keys"');
    if (!Object.hasOwn(colours, shadow[name] ?? '')) complain('needs one of the colours as its "shadow"');
    return { name, hex, key, shadow: shadow[name]! };
  });
  if (problems.length > 0) throw new ArtError(problems);
  return entries;
}

/** Each line's real colour, of which `openArt` mixes three tones. */
export function lineColoursIn(palette: readonly PaletteEntry[], lines: SourceFile): string[] {
  const colours = [...new Set(lines.text.match(/#[0-9a-f]{6}\b/gi))];
  if (palette.length + 3 * colours.length > MOST_COLOURS)
    throw new ArtError([`${lines.path}: with three tones for each line there are over ${MOST_COLOURS} colours`]);
  return colours;
}
