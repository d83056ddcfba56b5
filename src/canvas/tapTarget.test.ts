import { expect, it } from 'vitest';
import { loadCatalogue } from '../content/node/loadContent';
import { machinePieces } from '../core/scenery/machines';
import { sketch } from '../core/scenery/scenery.fixture';
import { readArt } from '../tools/art/readArt';
import { tapTarget } from './tapTarget';

const world = loadCatalogue();
const layout = sketch(
  world,
  ['========', '========', '========', '________', '........', '########', '########', '........', '...S....'],
  { platforms: [{ id: 'a', at: [0, 0] }], signs: [{ at: [3, 8], rows: [{ ja: '出口' }] }] },
);
const tap = (x, y, zoom = 4, pieces = []) => tapTarget(layout, pieces, { x, y }, zoom);

it('walks to the floor that was tapped', () => {
  expect(tap(100, 70)).toEqual({ x: 6, y: 4 });
});

it('gives a sign 44 CSS pixels at any zoom', () => {
  expect([tap(56 + 21, 136, 1), tap(56 + 23, 136, 1), tap(56 + 9, 136, 4)].map(({ x }) => x)).toEqual([3, 4, 4]);
});

it('walks to the tile under a hanging board', () => {
  const board = { bounds: { x: 20, y: 100, width: 80, height: 20 }, leadsTo: { x: 3, y: 8 } };
  expect(tap(25, 118, 4, [board])).toEqual({ x: 3, y: 8 });
});

it('walks on past the board that is being read', () => {
  const board = { bounds: { x: 20, y: 100, width: 80, height: 20 }, leadsTo: { x: 3, y: 8 } };
  expect(tapTarget(layout, [board], { x: 25, y: 118 }, 4, board.leadsTo)).toEqual({ x: 1, y: 7 });
});

it("walks to the platform before a train's door", () => {
  expect(tap(104, 4)).toEqual({ x: 6, y: 3 });
});

it("takes a wall's face for the floor in front of it, and the far outside for nothing", () => {
  expect(tap(100, 82)).toEqual({ x: 6, y: 7 });
  expect(tap(400, 400)).toBeUndefined();
});

it('walks to a machine from a tap on any corner of it', () => {
  const hall = sketch(world, [
    '################',
    '################',
    '################',
    '..T....C....F...',
    '................',
  ]);
  const pieces = machinePieces({ art: readArt(), world, layout: hall, timetables: [] });
  const reached = pieces.map(({ bounds: { x, y, width, height } }) =>
    [
      { x, y },
      { x: x + width - 1, y: y + height - 1 },
    ].map((at) => tapTarget(hall, pieces, at, 1).x),
  );
  expect(reached).toEqual([
    [7, 7],
    [2, 2],
    [12, 12],
  ]);
});
