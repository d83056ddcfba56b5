import type { Point, Rect } from '../base/grid';
import { SHADED, type Art, type Bitmap, type Swap } from './art';
import type { FontSize } from './artFile';
import { bottomOf, overlap, rect, rightOf } from './pixels';

export interface SpriteOptions {
  readonly swap?: Swap | undefined;
  readonly mirrored?: boolean;
}

/** What a pixel becomes when another is drawn on it. */
export type Blend = (under: number, over: number) => number;

/** Draws in whole world pixels onto a bitmap that shows some part of the world. */
export interface Painter {
  readonly art: Art;
  /** Nothing is drawn outside it. */
  readonly area: Rect;
  readonly within: (area: Rect) => Painter;
  readonly blended: (blend: Blend) => Painter;
  readonly fill: (colour: string, x: number, y: number, width: number, height: number) => void;
  readonly shade: (x: number, y: number, width: number, height: number) => void;
  readonly bitmap: (source: Bitmap, x: number, y: number, mirrored?: boolean) => void;
  /** For a bitmap with no clear pixel, which can be copied by the row. */
  readonly copy: (source: Bitmap, x: number, y: number) => void;
  readonly sprite: (name: string, x: number, y: number, options?: SpriteOptions) => void;
  /** The shadow of a sprite that stands with its top left here. */
  readonly shadowOf: (name: string, x: number, y: number) => void;
  /** `y` is the top of a kanji, which is one pixel less high than `size`. */
  readonly text: (text: string, x: number, y: number, size: FontSize, colour: string) => void;
}

const SHADOW_ROWS = 7;
const SHADOW_REACH = 2;

/** Without the gap that follows the last letter. */
export function textWidth(art: Art, text: string, size: FontSize): number {
  return Array.from(text).reduce((width, character) => width + art.glyph(character, size, 'ink').width, -1);
}

export function createPainter(
  art: Art,
  target: Bitmap,
  origin: Point = { x: 0, y: 0 },
  area: Rect = rect(origin.x, origin.y, target.width, target.height),
  blend?: Blend,
): Painter {
  const { pixels } = target;

  /** Visits each row of a box that lies in the area, with where it begins in the target and in the box. */
  const eachRow = (box: Rect, visit: (at: number, length: number, across: number, down: number) => void): void => {
    const seen = overlap(area, box);
    if (rightOf(seen) === seen.x) return;
    for (let y = seen.y; y < bottomOf(seen); y++)
      visit((y - origin.y) * target.width + seen.x - origin.x, seen.width, seen.x - box.x, y - box.y);
  };

  const bitmap: Painter['bitmap'] = ({ width, height, pixels: source }, x, y, mirrored = false) =>
    eachRow(rect(x, y, width, height), (at, length, across, down) => {
      const step = mirrored ? -1 : 1;
      let from = down * width + (mirrored ? width - 1 - across : across);
      // The plain loop is kept apart, since most of a frame is spent in it.
      if (blend) {
        for (let i = at; i < at + length; i++, from += step)
          if (source[from]) pixels[i] = blend(pixels[i]!, source[from]!);
      } else for (let i = at; i < at + length; i++, from += step) if (source[from]) pixels[i] = source[from]!;
    });

  return {
    art,
    area,
    bitmap,
    within: (inner) => createPainter(art, target, origin, overlap(area, inner), blend),
    blended: (how) => createPainter(art, target, origin, area, how),
    fill: (colour, x, y, width, height) => {
      const index = art.colour(colour);
      eachRow(rect(x, y, width, height), (at, length) => {
        if (blend) for (let i = at; i < at + length; i++) pixels[i] = blend(pixels[i]!, index);
        else pixels.fill(index, at, at + length);
      });
    },
    shade: (x, y, width, height) =>
      eachRow(rect(x, y, width, height), (at, length) => {
        for (let i = at; i < at + length; i++) pixels[i]! |= SHADED;
      }),
    copy: (source, x, y) =>
      eachRow(rect(x, y, source.width, source.height), (at, length, across, down) => {
        const from = down * source.width + across;
        pixels.set(source.pixels.subarray(from, from + length), at);
      }),
    sprite: (name, x, y, { swap, mirrored } = {}) => bitmap(art.sprite(name, swap), x, y, mirrored),
    shadowOf: (name, x, y) => {
      const { width, height, pixels: source } = art.sprite(name);
      const top = Math.max(0, height - SHADOW_ROWS);
      eachRow(rect(x + SHADOW_REACH, y + top + SHADOW_REACH, width, height - top), (at, length, across, down) => {
        for (let i = 0; i < length; i++) if (source[(top + down) * width + across + i]) pixels[at + i]! |= SHADED;
      });
    },
    text: (text, x, y, size, colour) => {
      let pen = x;
      for (const character of text) {
        const glyph = art.glyph(character, size, colour);
        bitmap(glyph, pen, y);
        pen += glyph.width;
      }
    },
  };
}
