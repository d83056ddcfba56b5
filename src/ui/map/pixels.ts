import type { Point } from '../../core/base/grid';
import { memoByObject } from '../../core/base/memo';

/** Screen pixels to one pixel of a map. */
export const PIXEL = 2;

export type Brush = CanvasRenderingContext2D;

/** Looks up the palette's colours by name, as the page's style sheet has them. Asking it is dear, so each is asked once. */
export const paletteOf = memoByObject((element: Element): ((name: string) => string) => {
  const style = getComputedStyle(element);
  const found = new Map<string, string>();
  return (name) => {
    if (!found.has(name)) found.set(name, style.getPropertyValue(`--${name}`));
    return found.get(name)!;
  };
});

/** A disc with hard edges, which a canvas's own circles lack. */
export function fillDisc(brush: Brush, { x, y }: Point, radius: number, colour: string): void {
  brush.fillStyle = colour;
  for (let row = -radius; row <= radius; row++) {
    const half = Math.floor(Math.sqrt((radius + 0.45) ** 2 - row ** 2));
    brush.fillRect(x - half, y + row, 2 * half + 1, 1);
  }
}

export function fillSquare(brush: Brush, { x, y }: Point, radius: number, colour: string): void {
  brush.fillStyle = colour;
  brush.fillRect(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
}

/** Draws the # of a small picture round its middle. Spaces part its rows. */
export function stamp(brush: Brush, { x, y }: Point, picture: string, colour: string): void {
  const rows = picture.split(' ');
  brush.fillStyle = colour;
  rows.forEach((row, down) =>
    [...row].forEach((dot, across) => {
      if (dot === '#') brush.fillRect(x + across - (row.length >> 1), y + down - (rows.length >> 1), 1, 1);
    }),
  );
}

/** A level, upright or slanting stroke with hard edges and blunt ends. */
function fillStroke(brush: Brush, from: Point, to: Point, width: number): void {
  const { canvas } = brush;
  const [left, right] = [Math.min(from.x, to.x), Math.max(from.x, to.x)];
  const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
  if (right < -width || bottom < -width || left > canvas.width + width || top > canvas.height + width) return;
  const half = width >> 1;
  if (left === right) {
    brush.fillRect(left - half, top, width, bottom - top + 1);
    return;
  }
  if (top === bottom) {
    brush.fillRect(left, top - half, right - left + 1, width);
    return;
  }
  const span = Math.round(width * Math.SQRT2);
  for (let y = Math.max(0, top); y <= Math.min(canvas.height, bottom); y++) {
    const x = Math.round(from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y));
    // Cut off at the ends, or it would stick out past an upright stroke that it joins.
    const start = Math.max(left - half, x - (span >> 1));
    brush.fillRect(start, y, Math.min(right - half + width, x - (span >> 1) + span) - start, 1);
  }
}

export function fillPath(brush: Brush, points: readonly Point[], width: number, colour: string): void {
  brush.fillStyle = colour;
  points.slice(1).forEach((to, index) => fillStroke(brush, points[index]!, to, width));
  for (const corner of points) fillDisc(brush, corner, (width - 1) >> 1, colour);
}
