import type { Direction, Size } from '../base/grid';
import { chunksOf, parsePhrase } from '../language/phrases';
import { tokenize } from '../language/tokenize';
import type { Badge } from '../view/badges';
import type { Art } from './art';
import type { FontSize } from './artFile';
import { textWidth, type Painter } from './painter';
import type { Stage } from './piece';
import { rect } from './pixels';

export type Mark =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'ring'; readonly text: string; readonly colour: string; readonly shape?: Badge['shape'] };

/** Marks that belong together, and are parted from the next by a space. */
type Word = readonly Mark[];

export interface Row {
  readonly ja: string;
  readonly arrow?: Direction | undefined;
  /** The ids of the places that the row is about. */
  readonly leads?: readonly string[] | undefined;
}

export interface Lettering extends Size {
  readonly paint: (painter: Painter, x: number, y: number, colour: string) => void;
}

const TINY_ORDER = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const TINY_PITCH = 4;
const ARROW = 9;
const SPACE = 3;
const LIST_DOT = '・';
/** The font gives the dot a whole square, which a sign cannot spare. */
const DOT_WIDTH = 4;
const ROW_GAP = 2;
const WIDEST_LARGE = 92;
/** A row may run this far over, if that spares it a second line. */
const STRETCH = 12;
const PLAIN_RING = 'steel';

/** Capitals and digits of 3×5 pixels, centred on `middle`. */
export function paintTiny(painter: Painter, text: string, middle: number, y: number, colour: string): void {
  const left = middle - Math.floor((text.length * TINY_PITCH - 1) / 2);
  Array.from(text.toUpperCase()).forEach((character, i) => {
    const [x, index] = [left + i * TINY_PITCH, TINY_ORDER.indexOf(character)];
    if (index < 0) return;
    const cell = painter.within(rect(x, y, TINY_PITCH, 5));
    cell.sprite('tiny_letters', x - index * TINY_PITCH, y, { swap: { white: colour } });
  });
}

/** A badge with nothing written on it: the named ring, or a rounded square of its size. */
export function paintRing(
  painter: Painter,
  name: string,
  x: number,
  y: number,
  { colour, shape }: Pick<Badge, 'colour' | 'shape'>,
): void {
  if (shape !== 'square') {
    painter.sprite(name, x, y, { swap: { leaf: colour } });
    return;
  }
  const { width, height } = painter.art.sprite(name);
  painter.fill(colour, x + 1, y, width - 2, height);
  painter.fill(colour, x, y + 1, width, height - 2);
  painter.fill('white', x + 2, y + 2, width - 4, height - 4);
}

function ringSprite(text: string, size: FontSize): string {
  return `ring_${size === 12 ? 'large' : 'small'}${text.length > 1 ? '_wide' : ''}`;
}

function markWidth(art: Art, mark: Mark, size: FontSize): number {
  if (mark.kind === 'ring') return art.sprite(ringSprite(mark.text, size)).width + 1;
  return mark.text === LIST_DOT ? DOT_WIDTH : textWidth(art, mark.text, size) + 1;
}

function paintMark(painter: Painter, mark: Mark, x: number, y: number, size: FontSize, colour: string): void {
  if (mark.kind === 'text') {
    if (mark.text === LIST_DOT) painter.fill(colour, x + 1, y + size / 2 - 1, 1, 1);
    else painter.text(mark.text, x, y, size, colour);
    return;
  }
  const name = ringSprite(mark.text, size);
  paintRing(painter, name, x, y - 1, mark);
  if (size === 12 && mark.text.length === 1) painter.text(mark.text, x + 4, y + 1, 10, 'ink');
  else paintTiny(painter, mark.text, x + (painter.art.sprite(name).width >> 1), y + size / 2 - 3, 'ink');
}

/** Each operator numbers its own tracks, so a number alone may leave the line open. The ring is then plain. */
function trackColour({ world, layout }: Stage, track: string, leads: Row['leads']): string {
  const numbered = layout.plan.platforms.filter((plan) => String(plan.track) === track);
  const meant = numbered.filter(({ id }) => leads?.includes(id));
  const [line, other] = new Set((meant.length > 0 ? meant : numbered).map((plan) => plan.line));
  return (other === undefined && world.network.lines.get(line ?? '')?.colour) || PLAIN_RING;
}

/** Track numbers become rings. A line gets its ring before its name or, where space is `tight`, in place of it. */
function wordsOf(stage: Stage, { ja, leads }: Row, tight: boolean): Word[] {
  const { lexicon, network } = stage.world;
  return chunksOf(ja).map((chunk): Word => {
    const plain = tokenize(lexicon, chunk).map(({ text }): Mark => ({ kind: 'text', text }));
    const phrase = parsePhrase(lexicon, chunk);
    if (phrase?.kind !== 'wording') return plain;
    if (phrase.means === 'track' && phrase.codes.every((code) => code.length <= 2)) {
      const rings = phrase.codes.map((text): Mark => ({ kind: 'ring', text, colour: trackColour(stage, text, leads) }));
      return tight ? rings : [...rings, { kind: 'text', text: chunk.replace(/^[\d・]+/u, '') }];
    }
    const lines = phrase.lines.flatMap(({ kind, id }) => (kind === 'line' && network.lines.get(id)) || []);
    const rings = lines.map(({ code, colour, shape }): Mark => ({ kind: 'ring', text: code, colour, shape }));
    return tight && phrase.key === 'lines' && lines.length === phrase.lines.length ? rings : [...rings, ...plain];
  });
}

interface Line {
  readonly marks: { readonly mark: Mark; readonly x: number }[];
  width: number;
}

/** Breaks at a space where it can, and never inside a name or a dictionary word. */
function wrapWords(art: Art, words: readonly Word[], size: FontSize, widest: number): Line[] {
  const lines: Line[] = [{ marks: [], width: 0 }];
  const makeRoom = (width: number): Line => {
    if (lines.at(-1)!.width > 0 && lines.at(-1)!.width + width > widest) lines.push({ marks: [], width: 0 });
    return lines.at(-1)!;
  };
  for (const word of words) {
    const widths = word.map((mark) => markWidth(art, mark, size));
    const whole = widths.reduce((sum, width) => sum + width, 0);
    const staysWhole = whole <= widest + STRETCH;
    const first = makeRoom(SPACE + (staysWhole ? whole : widths[0]!));
    if (first.width > 0) first.width += SPACE;
    word.forEach((mark, i) => {
      const line = staysWhole || mark.text === LIST_DOT ? lines.at(-1)! : makeRoom(widths[i]!);
      line.marks.push({ mark, x: line.width });
      line.width += widths[i]!;
    });
  }
  return lines;
}

function setRows(stage: Stage, rows: readonly Row[], size: FontSize, widest: number): Lettering {
  const indent = rows.some(({ arrow }) => arrow) ? ARROW + SPACE : 0;
  const pitch = size + 1;
  const blocks = rows.map((row) => {
    const set = (tight: boolean, room: number): Line[] =>
      wrapWords(stage.art, wordsOf(stage, row, tight), size, room - indent);
    const full = set(false, widest);
    if (full.length === 1 && full[0]!.width <= widest - indent) return full;
    const stretched = set(true, widest + STRETCH);
    return stretched.length === 1 && stretched[0]!.width <= widest + STRETCH - indent ? stretched : set(true, widest);
  });
  const heights = blocks.map((lines) => lines.length * pitch + ROW_GAP - 1);
  return {
    width: indent + Math.max(1, ...blocks.flat().map(({ width }) => width)) - 1,
    height: heights.reduce((sum, height) => sum + height, 0) - ROW_GAP - 1,
    paint: (painter, x, y, colour) => {
      let top = y;
      blocks.forEach((lines, row) => {
        const { arrow } = rows[row]!;
        const arrowTop = top + Math.floor((lines.length * pitch - 2 - ARROW) / 2);
        if (arrow) painter.sprite(`arrow_${arrow}`, x, arrowTop, { swap: { white: colour } });
        lines.forEach(({ marks }, i) => {
          for (const placed of marks)
            paintMark(painter, placed.mark, x + indent + placed.x, top + i * pitch, size, colour);
        });
        top += heights[row]!;
      });
    },
  };
}

/** A short sign gets the large font. In the small one, a row wider than `widest` is cut to rings, then wrapped. */
export function letter(stage: Stage, rows: readonly Row[], widest: number): Lettering {
  const large = setRows(stage, rows, 12, Infinity);
  return rows.length <= 2 && large.width <= WIDEST_LARGE ? large : setRows(stage, rows, 10, widest);
}
