import { describe, expect, it } from 'vitest';
import { loadCatalogue } from '../../content/node/loadContent';
import { readArt } from '../../tools/art/readArt';
import { ticks } from '../base/units';
import { buildLayout } from '../level/buildLayout';
import { buildTimetables } from '../level/timetable';
import { commutersIn } from '../station/crowd';
import { blankBitmap } from './art';
import { doorsOf, liveryOf, markedDoors, paintwork } from './liveries';
import { createPainter } from './painter';
import { STILL } from './piece';
import { pixelsOf, rect, TILE } from './pixels';
import { toOwnDoor } from './toOwnDoor';
import { trainPiece } from './trains';
import { PRIORITY_CLOTH, seatCloth } from './upholstery';

const world = loadCatalogue();
const { network } = world;
const art = readArt();

function stageOf(id) {
  const { layout } = buildLayout(world, world.levels.find((level) => level.id === id).legs[0]);
  return { art, world, layout, timetables: buildTimetables(world, layout, 'weekday', ticks(0)) };
}

const airport = stageOf('001-airport');
const timetableOf = (service) => airport.timetables.find(({ trains }) => trains[0].run.service === service);

describe('a livery', () => {
  const bodyOn = (line, service) => liveryOf(network, { plan: { line } }, { run: { service } })?.body[1];

  it("is the service's on any line, or else the line's", () => {
    expect(bodyOn('A', 'keikyu-kaitoku-haneda')).toBe('red');
    expect(bodyOn('KK', 'keikyu-local')).toBe('red');
    expect(bodyOn('A', 'asakusa-local')).toBeUndefined();
  });

  it('stays on a Skyliner that is not in service', () => {
    const { platform, trains } = stageOf('s07-limited-express').timetables.find((each) =>
      each.trains.some(({ run }) => run?.service === 'skyliner'),
    );
    expect(trains.some(({ run }) => !run)).toBe(true);
    for (const train of trains) expect(liveryOf(network, platform, train)?.express).toBe(true);
  });

  it('names only lines and services that there are', () => {
    expect([...network.lines.keys()]).toEqual(
      expect.arrayContaining(network.liveries.flatMap(({ lines = [] }) => lines)),
    );
    expect([...network.services.keys()]).toEqual(
      expect.arrayContaining(network.liveries.flatMap(({ services = [] }) => services)),
    );
  });

  it("uses only the palette's colours", () => {
    for (const own of network.liveries)
      expect(() => Object.values(paintwork(own, undefined)).map(art.colour)).not.toThrow();
  });
});

describe.each([
  ['skyliner', 1],
  ['access-express', 3],
])('the %s', (service, doorsPerCar) => {
  const timetable = timetableOf(service);
  const { platform, trains } = timetable;
  const doors = doorsOf(network, platform, trains[0]).map(({ centre }) => centre);

  it('opens its doors where people board and the floor is marked, and nowhere else', () => {
    const rails = pixelsOf(platform.rails);
    const bitmap = blankBitmap(rails.width, rails.height);
    const look = { offset: 0, doors: 1, inService: true, train: trains[0] };
    trainPiece(airport, platform, look).paint(createPainter(art, bitmap, rails), STILL);
    const sill = [...bitmap.pixels.slice(46 * rails.width, 47 * rails.width)].map(
      (pixel) => pixel === art.colour('lemon'),
    );
    const middles = sill.flatMap((isLit, x) =>
      isLit && !sill[x - 1] ? (rails.x + (x + sill.indexOf(false, x)) / 2) / TILE : [],
    );
    expect(doors).toHaveLength(doorsPerCar * platform.cars);
    expect(middles).toEqual(doors);
    expect(markedDoors(airport, platform).map(({ centre }) => centre)).toEqual(doors);
  });

  it('lets no commuter through its wall', () => {
    const site = { ...airport, seed: 1, stage: 0, openedAt: 0 };
    const { rails } = platform;
    const inside = Array.from({ length: 600 }, (_, step) => timetable.first + 5 * step)
      .flatMap((tick) => commutersIn({ site, tick }, rect(rails.x, rails.y, rails.width, rails.height - 0.3)))
      .map((commuter) => toOwnDoor(site, commuter).x + 0.5);
    expect(inside.length).toBeGreaterThan(0);
    for (const x of inside) expect(doors).toContain(x);
  });
});

it("gives seats one cloth on the ride and in its games, and never a priority seat's", () => {
  for (const { colour } of network.lines.values()) {
    const { leaf, blue } = seatCloth(colour);
    expect(leaf).toBe(blue);
    expect(blue).not.toBe(PRIORITY_CLOTH.blue);
  }
  expect(['JY', 'JC'].map((id) => seatCloth(network.lines.get(id).colour).blue)).toEqual(['#80C342', 'blue']);
});
