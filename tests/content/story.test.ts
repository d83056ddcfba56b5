import { describe, expect, it } from 'vitest';
import { levelItinerary } from '../../src/core/journey/levelItinerary';
import { routesOf } from '../../src/core/level/checkJourney';
import { destinationOf, hasInterior, isJourney } from '../../src/core/level/legs';
import { sayTrain } from '../../src/core/level/trains';
import { variantsOf } from '../../src/core/level/variants';
import { easiestRoute } from '../../src/core/network/findRoutes';
import { arrivalsOn, level as start, seeds } from '../bots/runs';
import { catalogue } from '../support/catalogue';

const { levels, network } = catalogue;
const main = levels.filter(({ kind }) => kind === 'main');
const side = levels.filter(({ kind }) => kind === 'side');
const interiors = levels.flatMap(({ legs }) => legs).filter(hasInterior);

/** On the route that list mode recommends, under the disruption that asks for the fewest. */
function transfersIn(level) {
  if (!isJourney(level) || level.bus) return level.legs.length - 1;
  return Math.min(...routesOf(network, level).map((routes) => easiestRoute(network, routes).transfers));
}

describe('the story', () => {
  it('has 16 main levels in the order of their numbers, from Narita to Haneda, and 8 side levels', () => {
    expect(main.map(({ id }) => Number(id.slice(0, 3)))).toEqual(Array.from({ length: 16 }, (_, index) => index + 1));
    expect(main[0].legs[0].station).toMatch(/^narita-airport/);
    expect(destinationOf(main.at(-1))).toMatch(/^haneda-airport/);
    expect(side).toHaveLength(8);
  });

  it('has at least ten authored stations, each with a look of its own', () => {
    const stationByTheme = new Map(interiors.map(({ theme, station }) => [theme, station]));
    expect(new Set(stationByTheme.values()).size).toBeGreaterThanOrEqual(10);
  });

  it('has six main levels with a transfer, and two with two', () => {
    const transfers = main.map(transfersIn);
    expect(transfers.filter((count) => count >= 1).length).toBeGreaterThanOrEqual(6);
    expect(transfers.filter((count) => count >= 2).length).toBeGreaterThanOrEqual(2);
  });

  it.each(main)('lets the seed trade places in $id, so that a replay must be read again', ({ legs }) => {
    const variants = legs.filter(hasInterior).flatMap(variantsOf);
    expect(variants.some(({ swapped }) => swapped > 0)).toBe(true);
  });

  it.each(main)('varies the right platform, its track and its trains with the seed in $id', (level) => {
    const rightPlatforms = (arrival, seed) => {
      const { timetables, rightTrains } = levelItinerary(catalogue, level, { seed }).enter(arrival, []).site;
      return timetables
        .filter(({ trains }) => trains.some((train) => rightTrains.has(train)))
        .map((timetable) => ({ ...timetable, turn: timetables.filter(({ first }) => first < timetable.first).length }));
    };
    const arrivals = arrivalsOn(start(level.id, 1));
    const varies = (describe) =>
      arrivals.some((arrival) => {
        const on = (seed) => JSON.stringify(rightPlatforms(arrival, seed).map(describe));
        const written = on(1);
        return seeds(19, 2).some((seed) => on(seed) !== written);
      });
    expect(varies(({ platform }) => platform.tiles[0])).toBe(true);
    expect(varies(({ platform }) => platform.plan.track)).toBe(true);
    // The Skyliner has its platform to itself, so there the order is that of the departure board.
    const isAlone = rightPlatforms(arrivals[0], 1).every(({ trains }) => trains[0].run?.service === 'skyliner');
    expect(varies(({ trains, turn }) => (isAlone ? turn : trains.map(sayTrain)))).toBe(true);
  });

  it.each(side)('has nobody in the party of $id who is yet to join the story', ({ after, party }) => {
    const joined = levels.find(({ id }) => id === after).party;
    // Finding Zuri is how that level is won.
    const found = after === '008-meeting' ? ['dj'] : [];
    expect([...joined, ...found]).toEqual(expect.arrayContaining(party));
  });

  it('rewards every side level', () => {
    expect(side.filter(({ reward }) => !reward).map(({ id }) => id)).toEqual([]);
  });

  it('has four shortcuts in main levels, each for an item that an earlier level offers', () => {
    const doors = main
      .slice(1)
      .flatMap((level) => level.legs.flatMap(({ shortcuts = [] }) => shortcuts.map(({ item }) => ({ level, item }))));
    const offeredBefore = (level) => levels.slice(0, levels.indexOf(level)).flatMap(({ reward = [] }) => reward);
    expect(doors.length).toBeGreaterThanOrEqual(4);
    for (const { level, item } of doors) expect(offeredBefore(level), level.id).toContain(item);
  });
});
