import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font, type Glyph } from 'fontkit';
import { ACCENT_MARK, ACCENT_ROWS, DESCENT, SIX_BIT_ZERO, type FontSize } from '../../core/scenery/artFile';
import { ArtError, placeOf, type SourceFile } from './artError';

export interface PixelFont {
  readonly size: FontSize;
  readonly outlines: Font;
}

export function openFont(size: FontSize): PixelFont {
  const name = `fusion-pixel-${size}px-proportional-jp`;
  const path = createRequire(import.meta.url).resolve(`@fontsource/${name}/files/${name}-latin-400-normal.woff2`);
  return { size, outlines: create(readFileSync(path)) as Font };
}

export function checkCoverage(font: PixelFont, characters: readonly string[], files: readonly SourceFile[]): void {
  const problems = characters
    .filter((character) => !font.outlines.hasGlyphForCodePoint(character.codePointAt(0)!))
    .map((character) => {
      const file = files.find(({ text }) => text.includes(character));
      const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
      const place = file ? `${placeOf(file, character)}: ` : '';
      return `${place}the ${font.size} px font has no "${character}" (U+${code})`;
    });
  if (problems.length > 0) throw new ArtError(problems);
}

/** A pixel font's outlines run along the grid, so its upright edges alone tell what is inside. */
function uprightEdges(glyph: Glyph, unit: number): { x: number; from: number; to: number }[] {
  const edges = [];
  let start = [0, 0];
  let pen = start;
  for (const { command, args } of glyph.path.commands) {
    const next = command === 'closePath' ? start : args.map((value) => value / unit);
    if (command === 'moveTo') start = next;
    else if (next[0] === pen[0]) edges.push({ x: pen[0]!, from: pen[1]!, to: next[1]! });
    pen = next;
  }
  return edges;
}

/** For each column, a character for the six rows from each of `firstRows`. */
export function packColumns(
  width: number,
  firstRows: readonly number[],
  isInked: (column: number, row: number) => boolean,
): string {
  const sixRows = (column: number, first: number): string => {
    let bits = 0;
    for (let row = 0; row < 6; row++) if (isInked(column, first + row)) bits |= 1 << row;
    return String.fromCharCode(SIX_BIT_ZERO + bits);
  };
  return Array.from({ length: width }, (_, column) => firstRows.map((first) => sixRows(column, first)).join('')).join(
    '',
  );
}

/** A glyph's pixels, column by column, in the form that `ArtFile` keeps. */
export function traceGlyph({ size, outlines }: PixelFont, character: string): string {
  const unit = outlines.unitsPerEm / size;
  const glyph = outlines.glyphForCodePoint(character.codePointAt(0)!);
  const edges = uprightEdges(glyph, unit);
  const isInked = (x: number, y: number): boolean =>
    edges
      .filter((edge) => edge.x < x && edge.from < y !== edge.to < y)
      .reduce((winding, { from, to }) => winding + Math.sign(to - from), 0) !== 0;
  const width = Math.round(glyph.advanceWidth / unit);
  const pack = (firstRows: readonly number[]): string =>
    packColumns(width, firstRows, (column, row) => isInked(column + 0.5, size - DESCENT - row - 0.5));
  const body = pack([0, 6]);
  return glyph.bbox.maxY / unit <= size - DESCENT ? body : body + ACCENT_MARK + pack([-ACCENT_ROWS]);
}
