import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadCatalogue, projectRoot } from '../../content/node/loadContent';
import { levelItinerary } from '../../core/journey/levelItinerary';
import { startJourney } from '../../core/journey/startJourney';
import { NO_KNOWLEDGE } from '../../core/language/knowledge';
import { blankBitmap, openArt } from '../../core/scenery/art';
import { createPainter } from '../../core/scenery/painter';
import { STILL } from '../../core/scenery/piece';
import { TILE } from '../../core/scenery/pixels';
import { buildScenery } from '../../core/scenery/scenery';
import { trainPiece } from '../../core/scenery/trains';
import { OUTPUT_FOLDER } from './sources';

const catalogue = loadCatalogue();
const art = openArt(JSON.parse(readFileSync(join(projectRoot(), OUTPUT_FOLDER, 'art-first.json'), 'utf8')));

// The ground is painted once, so a sprite that came late would leave a hole in it.
it.each([1, 2, 3, 4])('has every sprite of the first station and its trains, on seed %i', (seed) => {
  const { site } = startJourney(levelItinerary(catalogue, catalogue.levels[0], { seed }), NO_KNOWLEDGE).scene;
  const stage = { ...site, art };
  const trains = site.timetables.flatMap(({ platform, trains: each }) =>
    each.map((train) => trainPiece(stage, platform, { offset: 0, doors: 1, inService: Boolean(train.run), train })),
  );
  const picture = blankBitmap(site.layout.width * TILE, site.layout.height * TILE);
  buildScenery(stage).paint(createPainter(art, picture), STILL, trains);
  expect(picture.pixels.includes(0)).toBe(false);
});
