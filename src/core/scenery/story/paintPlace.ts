import { roll } from '../../base/random';
import type { Place } from '../../story/script';
import { paintSky } from '../farewell/sky';
import type { Painter } from '../painter';
import { TILE, wrap } from '../pixels';
import { paintStrip } from '../windowView';

const PROP_GAP = 3;
/** These are lengths of one wall, and stand edge to edge. */
const WALL_SECTION = /^carriage_/;
/** How far out on the floor the row of props stands. */
const PROP_DEPTH = 4;
/** Clouds keep clear of the skyline. */
const CLOUDS_ABOVE = 62;
const ROWS_A_CLOUD = 11;

function paintAbove(painter: Painter, { sky }: Place, horizon: number, clock: number): void {
  const { width } = painter.area;
  if (sky === 'dusk' || sky === 'night') {
    paintSky(painter, { horizon, dusk: sky === 'dusk' ? 0.1 : 1, clock });
    return;
  }
  painter.fill(sky === 'day' ? 'sky' : 'night', 0, 0, width, horizon);
  if (sky === 'indoors') return;
  for (let y = horizon - CLOUDS_ABOVE - ROWS_A_CLOUD; y > 0; y -= ROWS_A_CLOUD) {
    const lap = width + 2 * TILE;
    painter.sprite('view_cloud', wrap(Math.floor(roll('cloud', horizon - y) * lap - clock), lap) - 2 * TILE, y);
  }
}

function paintRow(painter: Painter, [middle, ...others]: Place['row'], foot: number): void {
  const widthOf = (name: string): number => painter.art.sprite(name).width;
  const stand = (name: string, x: number): void => {
    const y = foot - painter.art.sprite(name).height;
    painter.within({ ...painter.area, y: foot - PROP_DEPTH }).shadowOf(name, x, y);
    painter.sprite(name, x, y);
  };
  const gap = WALL_SECTION.test(middle!) ? 0 : PROP_GAP;
  let left = (painter.area.width - widthOf(middle!)) >> 1;
  let right = left + widthOf(middle!);
  stand(middle!, left);
  for (let turn = 0; left > 0 || right < painter.area.width; turn++) {
    const name = others[turn % others.length]!;
    if (painter.area.width - right >= left) {
      stand(name, right + gap);
      right += gap + widthOf(name);
    } else {
      left -= gap + widthOf(name);
      stand(name, left);
    }
  }
}

/** A scene's backdrop, at any size. `horizon` is the row at which the floor begins. */
export function paintPlace(painter: Painter, place: Place, horizon: number, clock: number): void {
  const middle = painter.area.width >> 1;
  paintAbove(painter, place, horizon, clock);
  for (const { sprite, up } of place.strips)
    paintStrip(painter, sprite, middle, horizon - up - painter.art.sprite(sprite).height);
  for (let y = horizon; y < painter.area.height; y += TILE) paintStrip(painter, place.floor, middle, y);
  painter.shade(0, horizon, painter.area.width, 2);
  paintRow(painter, place.row, horizon + PROP_DEPTH);
}
