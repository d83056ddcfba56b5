import { expect, it } from 'vitest';
import { loadCatalogue } from '../../content/node/loadContent';
import { busWorld, goesByBus } from '../bus/busWorld';
import { stationBadge } from './badges';

const world = loadCatalogue();

it("shapes a station's badge by the line that it is numbered on", () => {
  expect(stationBadge(world, 'shinjuku', ['JY']).shape).toBe('square');
  expect(stationBadge(world, 'shinjuku', ['M']).shape).toBeUndefined();
});

it("puts a bus stop's route on a plate", () => {
  const level = world.levels.find(goesByBus);
  expect(stationBadge(busWorld(world, level), level.bus.routes[0].courses[0].stops[0]).shape).toBe('plate');
});
