import type { Shortcut } from '../level/layout';
import type { Painter } from './painter';
import { FLAT, standing, type Piece, type Stage } from './piece';
import { pixelsOf, rect, TILE } from './pixels';

const PLATE = 20;
const JAMB = 8;
const LINTEL = 4;

/** A faulty level may name an item that there is not, and is still drawn. */
function paintPlate(painter: Painter, { world }: Stage, { item, isOpen }: Shortcut, x: number, y: number): void {
  painter.fill('ink', x, y, PLATE, PLATE);
  painter.fill(isOpen ? 'lime' : 'white', x + 1, y + 1, PLATE - 2, PLATE - 2);
  if (Object.hasOwn(world.items, item)) painter.sprite(`icon_item_${item}`, x + 2, y + 2);
  if (!isOpen) painter.sprite('shortcut_lock', x + PLATE - 5, y + PLATE - 7);
}

/** Open, the door has slid into its jambs, and its plate is over it. */
function door(stage: Stage, shortcut: Shortcut): Piece {
  const { x, y } = pixelsOf(shortcut.at);
  const body = standing(stage.art, 'shortcut_door', { x: x + TILE / 2, y: y + TILE });
  const { bounds } = body;
  const frame = [
    { ...bounds, width: JAMB },
    { ...bounds, x: x + TILE, width: JAMB },
    { ...bounds, height: LINTEL },
  ];
  const drop = shortcut.isOpen ? LINTEL - PLATE : 6;
  const paint: Piece['paint'] = (painter, moment) => {
    for (const part of shortcut.isOpen ? frame : [bounds]) body.paint(painter.within(part), moment);
    paintPlate(painter, stage, shortcut, x + (TILE - PLATE) / 2, bounds.y + drop);
  };
  const above = Math.max(0, -drop);
  const withPlate = { ...bounds, y: bounds.y - above, height: bounds.height + above };
  return { bounds: withPlate, depth: body.depth, paint, leadsTo: shortcut.at };
}

/** From the north a door's face cannot be seen, so its plate lies on top of the wall. */
function backOfDoor(stage: Stage, shortcut: Shortcut): Piece[] {
  if (shortcut.isOpen || shortcut.tiles.length < 4) return [];
  const { x, y } = pixelsOf(shortcut.tiles.at(-1)!);
  const bounds = rect(x + (TILE - PLATE) / 2, y, PLATE, PLATE);
  return [{ bounds, depth: FLAT, paint: (painter) => paintPlate(painter, stage, shortcut, bounds.x, bounds.y) }];
}

export function doorPieces(stage: Stage): Piece[] {
  return stage.layout.shortcuts.flatMap((shortcut) => [door(stage, shortcut), ...backOfDoor(stage, shortcut)]);
}
