export const FONT_SIZES = [10, 12] as const;
export type FontSize = (typeof FONT_SIZES)[number];

/** How many of a glyph's rows lie under the baseline. */
export const DESCENT = 2;
/** Stands in for a character that no content file has. */
export const UNKNOWN_CHARACTER = '□';
export const CLEAR_KEY = '.';
/** A glyph's columns are each written as two characters of six bits, counted from this code point. */
export const SIX_BIT_ZERO = 35;
/** A glyph that rises above the font's rows, as Å does, goes on after this mark with one more character a column. */
export const ACCENT_MARK = '!';
export const ACCENT_ROWS = 6;

export interface PaletteEntry {
  readonly name: string;
  readonly hex: string;
  /** The name of the colour that it turns in shadow. */
  readonly shadow: string;
  /** What stands for it in a sprite. The lines' colours have none. */
  readonly key?: string;
}

/** What `genart` writes to `resources/generated/art.json`. */
export interface ArtFile {
  readonly palette: readonly PaletteEntry[];
  /** Their tones are mixed on opening, which takes less than sending them. */
  readonly lineColours: readonly string[];
  /** A width, and all the rows joined; or the name of the sprite whose mirror image it is. */
  readonly sprites: Readonly<Record<string, readonly [number, string] | string>>;
  /** All that the game can write, and in each font their glyphs in the same order, parted by spaces. */
  readonly characters: string;
  readonly glyphs: Readonly<Record<FontSize, string>>;
}

/** Sprites and glyphs that are fetched later. */
export type ArtPart = Omit<ArtFile, 'palette' | 'lineColours'>;

export function joinArt(file: ArtFile, part: ArtPart): ArtFile {
  const glyphs = (size: FontSize): string => [file.glyphs[size], part.glyphs[size]].filter(Boolean).join(' ');
  return {
    ...file,
    sprites: { ...file.sprites, ...part.sprites },
    characters: file.characters + part.characters,
    glyphs: { 10: glyphs(10), 12: glyphs(12) },
  };
}

/** The palette names of a line's three tones, light to dark. */
export function tonesOf(lineColour: string): [string, string, string] {
  return [`${lineColour}-light`, lineColour, `${lineColour}-dark`];
}

/** Red, green and blue. */
export function channelsOf(hex: string): number[] {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
}

function mix(from: string, to: string, share: number): string {
  const mixed = channelsOf(from).map((value, at) => Math.round(value * (1 - share) + channelsOf(to)[at]! * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** As everywhere, highlights lean yellow and shadows violet. */
export function entriesOf(hex: string): PaletteEntry[] {
  const [light, base, dark] = tonesOf(hex);
  return [
    { name: light, hex: mix(hex, '#fffbd8', 0.45), shadow: base },
    { name: base, hex, shadow: dark },
    { name: dark, hex: mix(hex, '#2a1c4d', 0.4), shadow: 'night' },
  ];
}
