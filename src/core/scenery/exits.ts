import { neighbour, type Direction, type Point } from '../base/grid';
import type { Painter } from './painter';
import { textPanel } from './panels';
import { FLAT, type Piece, type Stage } from './piece';
import { grown, pixelsOf, pointsIn, TILE } from './pixels';
import { HEADROOM, type SignRequest } from './signs';
import { paintSteps } from './steps';
import { blockOf, isOutdoors, rowBeyond, wayOut } from './streets';
import { isSolid, wallPartAt } from './wallShape';

/** Arrows on the pavement, where the street runs on out of sight. */
function paintStreetEnd(painter: Painter, tiles: readonly Point[], way: Direction): void {
  for (const { x, y } of tiles)
    painter.sprite(`arrow_${way}`, x * TILE + 4, y * TILE + 4, { swap: { white: 'slate' } });
}

/** Each exit's stairs to daylight, cut into the wall beyond it, and the yellow sign over them. */
export function exitScenery(stage: Stage): { pieces: Piece[]; signs: SignRequest[] } {
  const { layout } = stage;
  const exits = layout.exits.filter(({ tiles }) => tiles.length > 0);
  const built = exits.map((exit) => {
    const [block, way] = [blockOf(exit.tiles), wayOut(layout, exit)];
    const beyond = pointsIn(rowBeyond(block, way));
    const outdoors = isOutdoors(layout, exit.tiles[0]!);
    const isHigh = !outdoors && way === 'up' && beyond.every(({ x, y }) => wallPartAt(layout, x, y) === 'lowerFace');
    const cut = !outdoors && beyond.every(({ x, y }) => isSolid(layout, x, y)) ? beyond : [];
    const bounds = pixelsOf(blockOf([...exit.tiles, ...cut, ...(isHigh ? cut.map((at) => neighbour(at, 'up')) : [])]));
    const leadsTo = exit.tiles[Math.floor(exit.tiles.length / 2)]!;
    const paint = (painter: Painter): void => {
      if (outdoors) {
        paintStreetEnd(painter, exit.tiles, way);
        return;
      }
      const frame = grown(bounds, way === 'left' || way === 'right' ? 0 : 1, 0);
      painter.fill('ink', frame.x, frame.y, frame.width, frame.height);
      paintSteps(painter, bounds, way, 'daylight');
    };
    const sign: SignRequest = {
      panel: textPanel(stage, [{ ja: exit.plan.ja }], 'exit'),
      foot: {
        x: bounds.x + bounds.width / 2,
        y: isHigh ? bounds.y + 5 : block.y * TILE - (way === 'down' && !outdoors ? 1 : HEADROOM),
      },
      mount: outdoors ? 'posts' : 'ceiling',
      leadsTo,
    };
    return { piece: { bounds, depth: FLAT, paint }, sign };
  });
  return { pieces: built.map(({ piece }) => piece), signs: built.map(({ sign }) => sign) };
}
