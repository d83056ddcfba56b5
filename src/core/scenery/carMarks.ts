import { say } from '../language/phrases';
import { carAt, shortestOf } from '../level/cars';
import type { Platform } from '../level/layout';
import { markedDoors } from './liveries';
import { textWidth } from './painter';
import { FLAT, type Piece, type Stage } from './piece';
import { rect, TILE } from './pixels';

const HEIGHT = 11;
const PADDING = 2;
/** From the platform's edge, which clears the queue marks. */
const INSET = 23;

/** A plate on the floor at each door, with the car's number. Where only long trains stop it is grey. */
export function carMarks(stage: Stage, platform: Platform): Piece[] {
  const { art, world } = stage;
  return markedDoors(stage, platform).flatMap(({ centre, tile }) => {
    const car = carAt(platform, centre);
    if (car === undefined) return [];
    const ja = say(world.lexicon, 'carNumber', [car]);
    const width = textWidth(art, ja, 10) + 2 * PADDING;
    const top = platform.side === 'up' ? tile.y * TILE + INSET : (tile.y + 1) * TILE - INSET - HEIGHT;
    const bounds = rect(Math.round(centre * TILE - width / 2), top, width, HEIGHT);
    const paint: Piece['paint'] = (painter) => {
      painter.fill(car > shortestOf(platform).cars ? 'steel-dark' : 'teal-dark', bounds.x, top, width, HEIGHT);
      painter.text(ja, bounds.x + PADDING, top + 1, 10, 'white');
    };
    return [{ bounds, depth: FLAT, paint }];
  });
}
