import { expect, it } from 'vitest';
import { catalogue } from '../../../tests/support/catalogue';
import { start } from '../../../tests/support/play';
import { readArt } from '../../tools/art/readArt';
import { startRide } from '../journey/ride';
import { blankBitmap } from './art';
import { createPainter } from './painter';
import { CARRIAGE_HEIGHT, paintRide } from './paintRide';

const art = readArt();
const { itinerary, scene } = start(catalogue.levels[0]);

function rideOn(isExpress, width) {
  const timetable = scene.site.timetables.find(({ trains }) => (trains[0].run.service === 'skyliner') === isExpress);
  const [train] = timetable.trains;
  const setup = { rules: catalogue.rules.rides, difficulty: 1, run: train.run, wanted: itinerary.to };
  const [frame, sprites] = [blankBitmap(width, CARRIAGE_HEIGHT), new Set()];
  const watched = { ...art, sprite: (name, swap) => sprites.add(name) && art.sprite(name, swap) };
  const painter = createPainter(watched, frame, { x: -(width >> 1), y: 0 });
  paintRide(painter, itinerary, startRide(scene, { timetable, train }, setup, 1), 0);
  return { frame, sprites };
}

it.each([145, 320, 639])(
  'fills a view %i px wide with a limited express’s own seats and rack, and no straps',
  (width) => {
    const { frame, sprites } = rideOn(true, width);
    expect(frame.pixels.includes(0)).toBe(false);
    expect(sprites).toContain('carriage_express_bay');
    expect(sprites).toContain('carriage_express_rack');
    expect(sprites).not.toContain('carriage_strap');
  },
);

it('leaves any other train its benches and straps', () => {
  const { sprites } = rideOn(false, 320);
  expect(sprites).toContain('carriage_strap');
  expect(sprites).not.toContain('carriage_express_bay');
});
