import type { Point, Rect } from '../base/grid';
import { roll } from '../base/random';
import { anyOf, standing, type Piece, type Stage } from './piece';
import { cellsUnder, grown, pointsIn, TILE } from './pixels';
import { faceSprite, themeOf } from './walls';
import { isBuilding, wallPartAt } from './wallShape';

/** The share of bare places with a poster, and the smaller share whose poster may become a screen. */
const POSTERS = { any: 0.85, main: 0.55 };
/** The middle of a poster, above the foot of its wall. */
const POSTER_HEIGHT = 20;
const FITTINGS = ['wall_fire_box', 'wall_grille', 'wall_grille', 'wall_call_point'];
const FITTING_CHANCE = 0.3;

/** Posters on pairs of plain wall tiles and small fittings low down between them, where nothing in `taken` stands. */
export function wallDecor(stage: Stage, taken: readonly Rect[]): { decor: Piece[]; posters: Rect[] } {
  const { art, layout } = stage;
  const covered = new Set(taken.flatMap((box) => pointsIn(cellsUnder(grown(box, -1))).map(({ x, y }) => `${x},${y}`)));
  const isFree = (at: Point): boolean =>
    wallPartAt(layout, at.x, at.y) === 'lowerFace' &&
    faceSprite(stage, at) === themeOf(stage, isBuilding(layout, at)).wallFace[0] &&
    [at.y, at.y - 1].every((y) => !covered.has(`${at.x},${y}`));
  const [decor, posters]: [Piece[], Rect[]] = [[], []];
  for (let y = -1; y < layout.height; y++) {
    const foot = (y + 1) * TILE;
    for (let x = 0; x < layout.width; x++) {
      if (!isFree({ x, y })) continue;
      const isOutdoors = isBuilding(layout, { x, y });
      const chance = roll('decor', x, y);
      if (x % 3 === 1 && chance < POSTERS.any && isFree({ x: x + 1, y })) {
        const names = themeOf(stage, isOutdoors).wallDecor;
        // Stepping through the list keeps two of a kind from hanging side by side.
        const name = names[((x - 1) / 3 + 5 * (y + 1)) % names.length]!;
        x++;
        const poster = standing(art, name, { x: x * TILE, y: foot - POSTER_HEIGHT + (art.sprite(name).height >> 1) });
        decor.push(poster);
        if (chance < POSTERS.main) posters.push(poster.bounds);
      } else if (!isOutdoors && chance < FITTING_CHANCE)
        decor.push(standing(art, anyOf(FITTINGS, x, y), { x: (x + 0.5) * TILE, y: foot - 3 }));
    }
  }
  return { decor, posters };
}
