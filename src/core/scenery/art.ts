import type { Size } from '../base/grid';
import { ACCENT_ROWS, entriesOf, UNKNOWN_CHARACTER, type ArtFile, type FontSize } from './artFile';
import { readGlyphs } from './glyphs';

/** Pixels row by row: 0 where clear, or else a colour's index, with the SHADED bit set where a shadow lies. */
export interface Bitmap extends Size {
  readonly pixels: Uint16Array;
}

/** A mark and not a change of colour, so that two shadows on one spot are no darker than one. */
export const SHADED = 0x100;
/** Marks a pixel of someone who shows through a sign, which what they wear may still paint over. */
export const THROUGH = 0x200;

/** Colours to use in place of others, all by name. */
export type Swap = Readonly<Record<string, string>>;

export interface Art {
  /** Colour 1 comes first. */
  readonly colours: readonly string[];
  /** The colour that each pixel value shows as, once shadows are counted. */
  readonly shown: Uint8Array;
  readonly colour: (name: string) => number;
  /** The items that the leader is drawn in, wherever this art is used. */
  readonly worn?: readonly string[];
  readonly has: (name: string) => boolean;
  readonly sprite: (name: string, swap?: Swap) => Bitmap;
  readonly glyph: (character: string, size: FontSize, colour: string) => Bitmap;
}

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: new Uint16Array(width * height) };
}

function mirror({ width, height, pixels }: Bitmap): Bitmap {
  return { width, height, pixels: pixels.map((_, at) => pixels[at + width - 1 - 2 * (at % width)]!) };
}

function need<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`There is no ${what}. Run genart if it was added just now.`);
  return value;
}

/** Sprites and glyphs are unpacked when first drawn. */
export function openArt(file: ArtFile): Art {
  const { sprites } = file;
  const palette = [...file.palette, ...file.lineColours.flatMap(entriesOf)];
  const indexByName = new Map(palette.map(({ name }, index) => [name, index + 1]));
  const colour = (name: string): number => need(indexByName.get(name), `colour "${name}"`);
  const shown = new Uint8Array(THROUGH + SHADED);
  for (const { name, shadow } of palette) {
    shown[colour(name)] = shown[colour(name) | THROUGH] = colour(name);
    shown[colour(name) | SHADED] = colour(shadow);
  }

  const unpacked = new Map<string, Bitmap>();
  const once = (key: string, unpack: () => Bitmap): Bitmap =>
    unpacked.get(key) ?? unpacked.set(key, unpack()).get(key)!;

  const unpackSprite = (name: string, swap: Swap): Bitmap => {
    const packed = need(sprites[name], `sprite "${name}"`);
    if (typeof packed === 'string') return mirror(unpackSprite(packed, swap));
    const [width, keys] = packed;
    const indexByKey = new Map(palette.map((entry) => [entry.key, colour(swap[entry.name] ?? entry.name)]));
    return { width, height: keys.length / width, pixels: Uint16Array.from(keys, (key) => indexByKey.get(key) ?? 0) };
  };

  const glyphs = { 10: readGlyphs(file, 10), 12: readGlyphs(file, 12) };
  const unpackGlyph = (character: string, size: FontSize, ink: number): Bitmap => {
    const columns = glyphs[size].get(character) ?? glyphs[size].get(UNKNOWN_CHARACTER)!;
    const bitmap = blankBitmap(columns.length, size);
    for (const [x, bits] of columns.entries())
      for (let y = 0; y < size; y++) if (bits & (1 << (ACCENT_ROWS + y))) bitmap.pixels[y * bitmap.width + x] = ink;
    return bitmap;
  };

  return {
    colours: palette.map(({ hex }) => hex),
    shown,
    colour,
    has: (name) => Object.hasOwn(sprites, name),
    sprite: (name, swap) => once(swap ? name + JSON.stringify(swap) : name, () => unpackSprite(name, swap ?? {})),
    glyph: (character, size, ink) =>
      once(`${character} ${size} ${ink}`, () => unpackGlyph(character, size, colour(ink))),
  };
}
