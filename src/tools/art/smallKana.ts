import * as z from 'zod/mini';
import { parseDocument } from '../../content/document';
import { formatProblem } from '../../content/problem';
import type { FontSize } from '../../core/scenery/artFile';
import { ArtError, type SourceFile } from './artError';
import { packColumns } from './pixelFont';

/** In this font ゅ is nearly as large as ゆ, which a learner would then misread. */
export const REDRAWN_SIZE: FontSize = 10;
/** Where a drawing stands in its square: on the baseline. */
const CORNER = { x: 1, y: 3 };

const schema = z.record(
  z.string().check(z.length(1)),
  z.array(z.string().check(z.regex(/^[.#]{7}$/u, 'a row is seven of . and #'))).check(z.length(6)),
);

/** Glyphs that take the place of the font's own, by character. */
export function drawSmallKana({ path, text }: SourceFile): Map<string, string> {
  const { value, problems } = parseDocument({ file: path, text }, schema);
  if (!value) throw new ArtError(problems.map(formatProblem));
  return new Map(
    Object.entries(value).map(([kana, rows]) => [
      kana,
      packColumns(REDRAWN_SIZE, [0, 6], (column, row) => rows[row - CORNER.y]?.[column - CORNER.x] === '#'),
    ]),
  );
}
