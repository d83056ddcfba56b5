import type { Point } from '../base/grid';
import { say } from '../language/phrases';
import { isTransferGate } from '../level/layout';
import { textWidth } from './painter';
import { FLAT, type Piece, type Stage } from './piece';
import { grown, pixelsOf, rect, TILE } from './pixels';

export const ORANGE_CABINET = {
  white: 'skin',
  'steel-pale': 'orange',
  'steel-light': 'tan',
  steel: 'orange',
  'steel-dark': 'tan',
};

const PLATE_HEIGHT = 15;
/** From one lane of a row to the next, across the cabinet between them. */
const LANE_PITCH = 2;

/** An orange lane on the floor, and a plate: over a lane in a row, or on the near cabinet of one in a column. */
export function transferLane({ art, world, layout }: Stage, gate: Point, inRow: boolean): Piece[] {
  const tile = pixelsOf(gate);
  const lane = inRow ? grown(tile, -1, 12) : grown(tile, 18, -2);
  const floor: Piece = {
    bounds: lane,
    depth: FLAT,
    paint: (painter) => painter.fill('skin-shade', lane.x, lane.y, lane.width, lane.height),
  };
  const isOrange = (lanes: number): boolean =>
    inRow && isTransferGate(layout, { x: gate.x + lanes * LANE_PITCH, y: gate.y });
  // A plate is wider than its lane, so lanes side by side share one.
  if (isOrange(-1)) return [floor];
  let more = 0;
  while (isOrange(more + 1)) more++;

  const word = say(world.lexicon, 'transfer');
  const width = textWidth(art, word, 10) + 8;
  const span = (1 + more * LANE_PITCH) * TILE;
  const bounds = rect(tile.x + ((span - width) >> 1), tile.y + (inRow ? -26 : 22), width, PLATE_HEIGHT);
  const plate: Piece['paint'] = (painter) => {
    painter.fill('ink', bounds.x, bounds.y, width, PLATE_HEIGHT);
    painter.fill('orange', bounds.x + 1, bounds.y + 1, width - 2, PLATE_HEIGHT - 2);
    painter.text(word, bounds.x + 4, bounds.y + 3, 10, 'ink');
  };
  return [floor, { bounds, depth: tile.y + (inRow ? 1 : 2) * TILE + 2, paint: plate, face: 'orange' }];
}
