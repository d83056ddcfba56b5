import { describe, expect, it } from 'vitest';
import { SWAP } from '../../../tests/support/miniJourney';
import { miniLevel } from '../../../tests/support/miniLevel';
import { start } from '../../../tests/support/play';
import { AS_WRITTEN, bySeed, variantsOf, varyPlan } from './variants';

const level = miniLevel({}, { mirror: true, swaps: [SWAP], starts: [[2, 16]] });
const [leg] = level.legs;
const seeds = Array.from({ length: 60 }, (_, index) => index + 1);

function layoutOn(seed) {
  const { layout, timetables, rightTrains } = start(level, { seed }).scene.site;
  const { platform } = timetables.find(({ trains }) => trains.some((train) => rightTrains.has(train)));
  return `start ${layout.start.x}, track ${platform.plan.track}, ${platform.tiles[0].x < 8 ? 'left' : 'right'}`;
}

describe('the seed', () => {
  it('plays the file as it is written when it is 1, and gives the same layout every time', () => {
    expect(layoutOn(1)).toBe('start 8, track 1, left');
    expect(seeds.map(layoutOn)).toEqual(seeds.map(layoutOn));
  });

  it('reaches every start, track and side', () => {
    expect(variantsOf(leg)).toHaveLength(8);
    expect(new Set(seeds.map(layoutOn)).size).toBe(8);
  });

  it("deals the platforms' first times out anew only where the leg lets it, and never on seed 1", () => {
    const platforms = leg.platforms.map((each, index) => ({
      ...each,
      schedule: { ...each.schedule, firstSec: 5 + 10 * index },
    }));
    const timesOf = (shuffleTimes) => {
      const timed = miniLevel({}, { platforms, shuffleTimes });
      const on = (seed) => start(timed, { seed }).scene.site.timetables.map(({ first }) => first / 60);
      return [...new Set(seeds.map((seed) => on(seed).join()))];
    };
    expect(timesOf(false)).toEqual(['5,15']);
    expect(timesOf(true)).toEqual(['5,15', '15,5']);
  });

  it('keeps the track numbers in place when two platforms trade, and rewrites the signs', () => {
    expect(varyPlan(leg, { ...AS_WRITTEN, swapped: 1 }).signs[0].rows).toEqual([
      { ja: '1番線 新宿・池袋方面 のりば', arrow: 'left', leads: ['outer'] },
      { ja: '2番線 渋谷・品川方面', arrow: 'right', leads: ['inner'] },
    ]);
  });

  it('mirrors arrows with the map, and back again', () => {
    const mirror = { ...AS_WRITTEN, isMirrored: true };
    expect(varyPlan(leg, mirror).signs.map(({ at, rows }) => [at[0], rows[0].arrow])).toEqual([
      [8, 'right'],
      [6, 'up'],
    ]);
    expect(varyPlan(varyPlan(leg, mirror), mirror)).toEqual(leg);
  });

  it('takes options in turn, from any seed', () => {
    expect([0, 1, 2, 3, 4].map((seed) => bySeed(['a', 'b', 'c'], seed))).toEqual(['c', 'a', 'b', 'c', 'a']);
  });
});
