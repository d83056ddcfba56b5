import { expect, test } from 'vitest';
import { blankBitmap } from '../../src/core/scenery/art';
import { flightPieces } from '../../src/core/scenery/flights';
import { createPainter } from '../../src/core/scenery/painter';
import { textPanel } from '../../src/core/scenery/panels';
import { STILL } from '../../src/core/scenery/piece';
import { meet } from '../../src/core/scenery/pixels';
import { buildScenery } from '../../src/core/scenery/scenery';
import { readArt } from '../../src/tools/art/readArt';
import { catalogue as world } from '../support/catalogue';
import { layoutOf, SAMPLES } from './samples';

const art = readArt();
const stageOf = (station: string) => ({ art, world, layout: layoutOf(station, 11), timetables: [] });

test('a track’s ring has the colour of the platform that its row leads to, whoever else uses the number', () => {
  const stage = stageOf('otemachi');
  const linesShown = (leads: string[]) => {
    const panel = textPanel(stage, [{ ja: '1番線', leads }], 'guide');
    const bitmap = blankBitmap(panel.width, panel.height);
    panel.paint(createPainter(art, bitmap), 0, 0, STILL);
    return ['M', 'I'].filter((line) => bitmap.pixels.includes(art.colour(world.network.lines.get(line)!.colour)));
  };
  expect([linesShown(['metro-1']), linesShown(['toei-1']), linesShown([])]).toEqual([['M'], ['I'], []]);
});

test.each(SAMPLES)('the signs over the platforms at %s cover no stairs and no other sign', (station) => {
  const stage = stageOf(station);
  const signs = buildScenery(stage).pieces.filter(({ face }) => face);
  const others = [...signs, ...flightPieces(stage.layout)];
  const hanging = signs.filter(({ leadsTo }) => !leadsTo);
  expect(hanging.length).toBeGreaterThanOrEqual(stage.layout.platforms.length);
  const covering = hanging.filter((sign) => others.some((other) => other !== sign && meet(sign.bounds, other.bounds)));
  expect(covering.map(({ bounds }) => bounds)).toEqual([]);
});
