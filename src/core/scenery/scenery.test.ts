import { describe, expect, it } from 'vitest';
import { loadCatalogue } from '../../content/node/loadContent';
import { readArt } from '../../tools/art/readArt';
import { blankBitmap } from './art';
import { flightDirection } from './flights';
import { paintGround } from './ground';
import { lotsNear } from './lots';
import { textPanel } from './panels';
import { createPainter } from './painter';
import { personPiece } from './people';
import { STILL } from './piece';
import { meet, pointsIn, rect } from './pixels';
import { buildScenery } from './scenery';
import { sketch } from './scenery.fixture';
import { streetsOn } from './streets';
import { isOverhung, wallPartAt } from './wallShape';
import { landscapeAt } from './windowView';

const world = loadCatalogue();
const art = readArt();
const stageOf = (map, more) => ({ art, world, layout: sketch(world, map, more), timetables: [] });

function picture(scenery, area, moment = {}, passing = []) {
  const bitmap = blankBitmap(area.width, area.height);
  scenery.paint(createPainter(art, bitmap, area), { ...STILL, ...moment }, passing);
  return [...bitmap.pixels].map((pixel) => art.shown[pixel]);
}

describe('walls', () => {
  const layout = sketch(world, ['.......', '.#.....', '.#.#...', '.#.#.#.', '.......']);
  const column = (x) => [1, 2, 3].map((y) => wallPartAt(layout, x, y));

  it('show a face on their lowest two tiles', () => {
    expect(column(1)).toEqual(['top', 'upperFace', 'lowerFace']);
    expect(column(3)).toEqual(['open', 'upperFace', 'lowerFace']);
    expect(column(5)).toEqual(['open', 'open', 'lowFace']);
  });

  it('overhang the tile behind only when too thin for their top', () => {
    expect([isOverhung(layout, 1, 0), isOverhung(layout, 3, 1), isOverhung(layout, 5, 2)]).toEqual([false, true, true]);
  });
});

it('runs stairs between the floors that they join', () => {
  const leads = (map) => flightDirection(sketch(world, map), rect(1, 1, 1, 1), ({ x, y }) => x - y);
  expect(leads(['#.#', '#^#', '#.#'])).toBe('up');
  expect(leads(['###', '.^.', '###'])).toBe('right');
});

it('unpacks a sprite that is stored as the mirror image of another', () => {
  const middleRow = (name) => [...art.sprite(name).pixels.slice(27, 36)];
  expect(middleRow('arrow_right')).toEqual(middleRow('arrow_left').reverse());
  expect(middleRow('arrow_right')).not.toEqual(middleRow('arrow_left'));
});

it('darkens a spot once, however many shadows fall on it', () => {
  const bitmap = blankBitmap(1, 1);
  const painter = createPainter(art, bitmap);
  painter.fill('stone', 0, 0, 1, 1);
  painter.shade(0, 0, 1, 1);
  painter.shade(0, 0, 1, 1);
  expect(art.shown[bitmap.pixels[0]]).toBe(art.colour('stone-shade'));
});

it('shuts a gate with red flaps only on someone who is refused', () => {
  const scenery = buildScenery(stageOf(['...', '|G|', '.@.']));
  const lane = rect(16, 8, 16, 20);
  expect(picture(scenery, lane)).not.toContain(art.colour('red'));
  expect(picture(scenery, lane, { refusedAt: { x: 1, y: 1 } })).toContain(art.colour('red'));
});

describe('signs', () => {
  it('wrap rather than grow past 130 px', () => {
    const ja = '14・15番線 山手線 渋谷・品川・東京・御茶ノ水・池袋・上野方面へは行けません';
    const panel = textPanel(stageOf(['.']), [{ ja, arrow: 'left' }], 'guide');
    expect(panel.width).toBeLessThanOrEqual(130);
    expect(panel.height).toBeGreaterThan(24);
  });

  it.each([
    ['guide', 'white', 'night'],
    ['exit', 'ink', 'yellow'],
    ['notice', 'ink', 'white'],
  ])('of the %s kind keep every letter, and show the leader behind in their own colours', (style, letters, face) => {
    const signs = [{ at: [5, 4], style, rows: [{ ja: '渋谷・品川方面' }, { ja: '池袋・上野方面' }] }];
    const scenery = buildScenery(stageOf([...Array(4).fill('.'.repeat(11)), '.....S.....'], { signs }));
    const [bounds] = scenery.signs;
    const at = { x: 5, y: 2 };
    const leader = { ...personPiece(art, 'player', { ...at, facing: 'down' }), isAlwaysSeen: true };
    const [bare, shown] = [picture(scenery, bounds), picture(scenery, bounds, { party: [at] }, [leader])];
    const changed = [...bare.keys()].filter((index) => bare[index] !== shown[index]);
    const tones = new Set(changed.map((index) => shown[index]));
    expect(new Set(changed.map((index) => bare[index]))).toEqual(new Set([art.colour(face)]));
    expect(tones.size).toBeGreaterThan(3);
    expect(tones).not.toContain(art.colour(letters));
  });

  it('stand on posts outdoors, and keep them off the road', () => {
    const signs = [{ at: [5, 3], rows: [{ ja: '渋谷・品川方面' }] }];
    const map = [...Array(3).fill('~~~~::::::::::'), '~~~~:S::::::::'];
    const scenery = buildScenery(stageOf(map, { signs }));
    const [{ x, y, width, height }] = scenery.signs;
    expect(x).toBeGreaterThan(3.5 * 16);
    expect(picture(scenery, rect(x, y + height, width, 8))).toContain(art.colour('ink'));
  });

  it('slide apart rather than cover each other', () => {
    const signs = [5, 8].map((x) => ({ at: [x, 3], rows: [{ ja: '渋谷・品川方面' }] }));
    const floor = '.'.repeat(14);
    const [a, b] = buildScenery(stageOf([floor, floor, floor, '.....S..S.....'], { signs })).pieces.filter(
      ({ leadsTo }) => leadsTo,
    );
    expect(meet(a.bounds, b.bounds)).toBe(false);
  });
});

describe('the details of a hall', () => {
  const map = [...Array(3).fill('#'.repeat(24)), ...Array(12).fill('.'.repeat(24))].with(8, '+'.repeat(24));
  const scenery = buildScenery(stageOf(map, { theme: 'terminal' }));

  it('leave the tactile paving as it is', () => {
    const line = [...art.sprite('tactile_line_h').pixels];
    for (let x = 1; x < 23; x++)
      expect(picture(scenery, rect(16 * x, 128, 16, 16)).map((pixel, at) => line[at] && pixel)).toEqual(line);
  });

  it('are part of the ground, and no piece to paint each frame', () => {
    expect(scenery.pieces).toEqual([]);
    expect(picture(scenery, scenery.posters[0])).toContain(art.colour('ink'));
    expect(picture(scenery, rect(0, 64, 384, 64))).toContain(art.colour('teal'));
  });

  it('have no seam where two chunks meet', () => {
    const area = rect(0, 48, 384, 192);
    const whole = blankBitmap(area.width, area.height);
    paintGround(createPainter(art, whole, area), scenery.stage);
    expect(picture(scenery, area)).toEqual([...whole.pixels].map((pixel) => art.shown[pixel]));
  });
});

it('cuts the town into lots that cover each roof once', () => {
  const layout = sketch(world, [...Array(14).fill('BBBBBBB.BBBBBBBB'), '.'.repeat(16)]);
  const lots = lotsNear(layout, rect(0, 0, 16, 15));
  for (const at of pointsIn(rect(0, 0, 16, 15))) {
    const owners = lots.filter((lot) => meet(lot, rect(at.x, at.y, 1, 1)));
    expect(owners).toHaveLength(wallPartAt(layout, at.x, at.y) === 'top' ? 1 : 0);
  }
  expect(Math.max(...lots.map(({ width }) => width))).toBeLessThanOrEqual(6);
});

it('runs a street on from an exit between the houses, but not to another floor', () => {
  const town = (row) =>
    sketch(world, [...Array(4).fill('B'.repeat(10)), row, row, ...Array(4).fill('B'.repeat(10))], {
      exits: [{ id: 'west', at: [6, 4], ja: '西口' }],
    });
  const layout = town('BBBBBBX:::');
  const [street] = streetsOn(layout);
  expect([street.x < 0, street.x + street.width, street.y, street.height]).toEqual([true, 6, 4, 2]);
  expect(lotsNear(layout, rect(0, 0, 10, 10)).filter((lot) => meet(lot, street))).toEqual([]);
  expect(streetsOn(town(':BBBBBX:::'))).toEqual([rect(4, 4, 2, 2)]);
});

it('lights a drinks machine’s 売切 for a leader who stands before it', () => {
  const scenery = buildScenery(stageOf([...Array(2).fill('........'), 'dd......', '........']));
  const seenFrom = (x) => picture(scenery, scenery.pieces[0].bounds, { party: [{ x, y: 3 }] });
  expect(seenFrom(7)).toEqual(picture(scenery, scenery.pieces[0].bounds));
  expect(seenFrom(1)).not.toEqual(seenFrom(7));
});

it('paints the far corner of the largest map, the same through any window', () => {
  const map = Array.from({ length: 512 }, (_, y) => (y % 4 === 0 ? '###.' : '....').repeat(128));
  const scenery = buildScenery(stageOf(map));
  const wide = picture(scenery, rect(8000, 8100, 200, 1));
  expect(wide).not.toContain(0);
  expect(picture(scenery, rect(8050, 8100, 100, 1))).toEqual(wide.slice(50, 150));
});

it('keeps Tokyo Tower out of the skylines, which repeat', () => {
  expect(art.sprite('bus_tower').pixels).toContain(art.colour('red'));
  expect(art.sprite('view_city_far').pixels).not.toContain(art.colour('red'));
  expect(art.sprite('view_night_far').pixels).not.toContain(art.colour('orange'));
});

it.each([
  ['G', 'shibuya', 'tunnel'],
  ['JE', 'tokyo', 'bay'],
  ['KS', 'narita-airport-terminal-1', 'fields'],
  ['JY', 'shinjuku', 'city'],
])('shows from the %s line at %s: %s', (line, station, landscape) => {
  expect(landscapeAt(world, { line, station })).toBe(landscape);
});
