import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../tests/support/catalogue';
import { run, start, withScene } from '../../../tests/support/play';
import { equip } from '../journey/equip';
import { levelItinerary } from '../journey/levelItinerary';
import { startJourney } from '../journey/startJourney';
import { NO_KNOWLEDGE } from '../language/knowledge';
import { tileAt } from '../level/layout';
import { commutersIn } from './crowd';
import { planCrowd } from './planCrowd';

const EVERYWHERE = { x: 0, y: 0, width: 17, height: 18 };
const crowdAt = (journey, tick) => commutersIn(withScene(journey, { tick }).scene, EVERYWHERE);

describe('commuters', () => {
  it('are there from the first moment, and follow the seed', () => {
    expect(crowdAt(start(), 300).length).toBeGreaterThan(3);
    expect(crowdAt(start(), 300)).toEqual(crowdAt(start(), 300));
    expect(crowdAt(start(undefined, { seed: 2 }), 300)).not.toEqual(crowdAt(start(), 300));
  });

  it('keep off walls, and step over the edge only while the doors are open', () => {
    const journey = start();
    let boardings = 0;
    for (let tick = 0; tick < 3600; tick += 5) {
      for (const { x, y } of crowdAt(journey, tick)) {
        const tile = tileAt(journey.scene.site.layout, { x: Math.round(x), y: Math.round(y) });
        expect(['wall', 'fence']).not.toContain(tile);
        if (tile !== 'track') continue;
        boardings++;
        expect((tick - 600) % 1800).toBeLessThan(600);
      }
    }
    expect(boardings).toBeGreaterThan(10);
  });

  it('keep out of a shortcut that is open to the party', () => {
    const level = catalogue.levels.find(({ id }) => id === '002-shinjuku');
    const planWearing = (worn) => {
      const itinerary = equip(levelItinerary(catalogue, level, { seed: 1 }), { modifiers: [], worn });
      return planCrowd(startJourney(itinerary, NO_KNOWLEDGE).scene.site).map(({ waypoints }) => waypoints);
    };
    expect(JSON.stringify(planWearing(['station-cap']))).toBe(JSON.stringify(planWearing([])));
  });

  it('fill a scramble crossing, and keep off the road beside it', () => {
    const journey = start(catalogue.levels.find(({ id }) => id === '004-shibuya'));
    const { layout } = journey.scene.site;
    for (let tick = 240; tick < 3600; tick += 120) {
      const tiles = commutersIn(withScene(journey, { tick }).scene, { x: 0, y: 50, ...layout }).map(({ x, y }) =>
        tileAt(layout, { x: Math.round(x), y: Math.round(y) }),
      );
      expect(tiles.filter((tile) => tile === 'crossing').length).toBeGreaterThan(10);
      expect(tiles).not.toContain('road');
    }
  });

  it('never hold the party up', () => {
    const ticks = [1, 2, 3, 4].map((seed) => run(start(undefined, { seed }), 'goto 3,6').scene.tick);
    expect(ticks).toEqual([168, 168, 168, 168]);
  });
});
