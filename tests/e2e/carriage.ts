import { expect } from '@playwright/test';
import { directionTo, manhattan } from '../../src/core/base/grid';
import { findPath } from '../../src/core/base/search';
import { startJourney } from '../../src/core/journey/startJourney';
import { tripItinerary } from '../../src/core/journey/tripItinerary';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { floorAround, frontOf, SEATS, sillsOf } from '../../src/core/minigames/carriage/plan';
import { catalogue } from '../support/catalogue';
import { command, run } from '../support/play';
import { open, pass, passUntil, snapshot, textsOf, toRightTrain } from './driver';

/** With this seed the train is crowded. */
const TRIP = { from: 'tokyo', to: 'kanda', seed: 2 };
const STEP_SEC = 0.2;
/** Time enough for a step past someone who is awake. */
const PUSH_SEC = 0.6;

/** Where in the window the middles of some tiles are, while a game shows the carriage. */
export function carriagePoints(page, tiles) {
  return page.locator('[data-world-scale]').evaluate((world, wanted) => {
    const { left, top, width, height } = world.getBoundingClientRect();
    const zoom = world.dataset.worldScale / devicePixelRatio;
    return wanted.map((tile) => {
      const [x, y] = [left + width / 2 + (16 * tile.x - 136) * zoom, top + height / 2 + (16 * tile.y - 18) * zoom];
      return { x, y, isCovered: !world.contains(document.elementFromPoint(x, y)) };
    });
  }, tiles);
}

/** Seats the whole party and then leads it off, with one pair of hands and a `pace` of 0. Calls `look` as a tour does. */
export async function playCarriage(page, lng, hands, look) {
  const [{ seat, getOff }, trip] = ['ride', 'trip'].map((file) => textsOf(lng, file));
  const button = (name) => page.getByRole('button', { name });
  const status = (game) => page.getByRole('region', { name: game.title }).getByRole('status');
  const see = async (sight) => {
    await look(sight, 'play');
    const points = await carriagePoints(page, [...SEATS, ...sillsOf('up'), ...sillsOf('down')]);
    expect
      .soft(
        points.filter(({ isCovered }) => isCovered),
        `seats and doors out of sight: ${sight}`,
      )
      .toEqual([]);
  };
  /** A finger taps the way's end, and the others take it a step at a time. */
  const follow = async ([from, ...way], seconds, beforeStep) => {
    if (!hands.step) {
      const [{ x, y }] = await carriagePoints(page, way.slice(-1));
      await page.touchscreen.tap(x, y);
    }
    for (const [index, tile] of way.entries()) {
      await beforeStep?.();
      await hands.step?.(directionTo(way[index - 1] ?? from, tile));
      await pass(page, seconds);
    }
  };

  const first = startJourney(tripItinerary(catalogue, TRIP.from, TRIP.to, { seed: TRIP.seed }), NO_KNOWLEDGE);
  const script = `${toRightTrain(first)}; act`;
  const riding = run(first, script);
  const race = command(riding, { kind: 'guess' }).scene.game.state;
  const crowd = command(run(riding, 'waittrain'), { kind: 'act' }).scene.game.state;

  await open(page, { ...TRIP, script, lng });
  await button(seat.offer).waitFor();
  await hands.use('guess', button(seat.offer));
  await expect(status(seat)).toContainText(seat.mind);
  // A tap is read against the last frame that was painted.
  await pass(page, 0.1);
  await see('get a seat');
  let [here] = race.file.trail;
  const safest = race.seats
    .filter(({ isPriority }) => !isPriority)
    .sort((a, b) => a.rival.sitsAt - b.rival.sitsAt)
    .slice(-race.file.trail.length);
  for (const { at } of safest) {
    await follow([here, ...findPath(floorAround([]), here, frontOf(at)), at], STEP_SEC);
    here = frontOf(at);
  }
  await expect(status(seat)).toHaveText(seat.verdict.seated);
  await see('all seated');

  await passUntil(page, button(trip.ride.getOffNext));
  await hands.use('act', button(trip.ride.getOffNext));
  await passUntil(page, status(getOff));
  await see('get off');
  [here] = crowd.file.trail;
  const [door] = sillsOf(crowd.opens).sort((a, b) => manhattan(here, a) - manhattan(here, b));
  await follow([here, ...findPath(floorAround(crowd.suitcases), here, door)], PUSH_SEC, () =>
    hands.use('act', button(getOff.act)),
  );
  await passUntil(page, status(getOff).getByText(getOff.verdict.out));
  await see('all off');
  await pass(page, catalogue.rules.rides.verdictSec.won);
  expect(await snapshot(page)).toMatchObject({ riding: false, station: TRIP.to });
}
