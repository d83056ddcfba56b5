import { expect } from '@playwright/test';
import { directionTo } from '../../src/core/base/grid';
import { findPath } from '../../src/core/base/search';
import { startJourney } from '../../src/core/journey/startJourney';
import { tripItinerary } from '../../src/core/journey/tripItinerary';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { floorAround, sillsOf } from '../../src/core/minigames/carriage/plan';
import { catalogue } from '../support/catalogue';
import { command, run } from '../support/play';
import { carriagePoints } from './carriage';
import { boardNextTrain, goto, open, snapshot, test, walkTo } from './driver';

const start = (from, to) => startJourney(tripItinerary(catalogue, from, to, { seed: 1 }), NO_KNOWLEDGE);

function doorFor({ scene }, line, heading) {
  return scene.site.timetables.find(({ bound }) => bound.line === line && bound.heading === heading).platform.doors[0]
    .tile;
}

const SLOW = { timeout: 30_000 };

async function tapCarriage(page, tile) {
  const [{ x, y }] = await carriagePoints(page, [tile]);
  await page.mouse.click(x, y);
}

async function getOffAtNextStop(page, station) {
  await expect(page.getByText('つぎは')).toBeVisible();
  await page.keyboard.press('Enter');
  // An easy ride that is crowded says which doors to push to.
  const side = page.getByText(/To the (upper|lower) doors/);
  await expect.poll(async () => (await side.isVisible()) || !(await snapshot(page)).riding, SLOW).toBe(true);
  if (await side.isVisible()) await tapCarriage(page, { x: 13, y: /upper/.test(await side.textContent()) ? 0 : 4 });
  await expect.poll(() => snapshot(page), SLOW).toMatchObject({ riding: false, station });
}

// The same seed gives the same stations here as in the browser, so the test can look up where things are.
const atTokyo = start('tokyo', 'suehirocho');
const toKanda = `${goto(doorFor(atTokyo, 'JY', 'forward'))}; waittrain; act; act`;
const atKanda = run(atTokyo, toKanda);
const atSuehirocho = run(atKanda, `${goto(doorFor(atKanda, 'G', 'forward'))}; waittrain; act; act`);

test.describe('at twice the pace', () => {
  test.use({ pace: 2 });

  test('a trip with a transfer is played from gate to exit with real key presses', async ({ page }) => {
    test.slow();
    await open(page, { from: '東京', to: 'G14' });
    await walkTo(page, atTokyo.scene.site.layout, doorFor(atTokyo, 'JY', 'forward'));
    await boardNextTrain(page);
    await getOffAtNextStop(page, 'kanda');

    await walkTo(page, atKanda.scene.site.layout, doorFor(atKanda, 'G', 'forward'));
    await boardNextTrain(page);
    await getOffAtNextStop(page, 'suehirocho');

    const { layout } = atSuehirocho.scene.site;
    await walkTo(page, layout, layout.exits[0].tiles[0]);
    await expect(page.getByRole('heading', { name: /You have arrived/ })).toBeVisible();
    expect(await snapshot(page)).toMatchObject({ outcome: 'won', balance: 2000 - 155 - 178 });

    await page.getByRole('button', { name: 'To the trip sheet' }).click();
    await expect(page.getByRole('article', { name: /from Tōkyō to Suehirochō/ })).toBeVisible();
  });
});

test('the wrong direction after a transfer loses, shows where the train went, and that leg can be taken again', async ({
  page,
}) => {
  const script = `${toKanda}; ${goto(doorFor(atKanda, 'G', 'backward'))}; waittrain; act`;
  await open(page, { from: 'Tokyo', to: 'Suehirocho', script });
  await expect(page.getByRole('heading', { name: /wrong direction/ })).toBeVisible();
  await expect(page.getByRole('img', { name: /ended up at Shibuya/ })).toBeVisible();
  await page.getByRole('button', { name: /Retry this leg/ }).click();
  await expect.poll(() => snapshot(page)).toMatchObject({ screen: 'play', station: 'kanda', outcome: null });
});

test('on a crowded train a click finds a seat, and keys take the party through the crowd', async ({ page }) => {
  test.slow();
  const itinerary = tripItinerary(catalogue, 'tokyo', 'suehirocho', { seed: 2 });
  const first = startJourney(itinerary, NO_KNOWLEDGE);
  const script = `${goto(doorFor(first, 'JY', 'forward'))}; waittrain; act`;
  const riding = run(first, script);
  const { seats } = command(riding, { kind: 'guess' }).scene.game.state;
  const [safest] = seats.filter(({ isPriority }) => !isPriority).sort((a, b) => b.rival.sitsAt - a.rival.sitsAt);
  const { file, suitcases, opens } = command(run(riding, 'waittrain'), { kind: 'act' }).scene.game.state;

  await open(page, { from: 'Tokyo', to: 'Suehirocho', seed: '2', script });
  await page.getByRole('button', { name: 'Look for seats' }).click();
  await expect(page.getByRole('img', { name: 'Still standing: 3' })).toBeVisible();
  await tapCarriage(page, safest.at);
  await expect(page.getByRole('img', { name: 'Still standing: 2' })).toBeVisible();
  await page.keyboard.press('g');

  await page.getByRole('button', { name: /^Get off/ }).click();
  await expect(page.getByRole('heading', { name: 'Get off' })).toBeVisible(SLOW);
  let [here] = file.trail;
  for (const tile of findPath(floorAround(suitcases), here, sillsOf(opens)[2])) {
    const direction = directionTo(here, tile);
    await page.keyboard.press('Enter');
    await page.keyboard.press(`Arrow${direction[0].toUpperCase()}${direction.slice(1)}`);
    const { tick } = await snapshot(page);
    // Time enough for a step past someone who is awake.
    await page.waitForFunction((until) => window.metroPuzzle.snapshot().tick >= until, tick + 36);
    here = tile;
  }
  await expect.poll(() => snapshot(page), SLOW).toMatchObject({ riding: false, station: 'kanda' });
});

async function pagesPrinted(page, format) {
  return (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/gu).length;
}

async function choose(page, from, to) {
  for (const [field, text] of Object.entries({ From: from, To: to })) {
    await page.getByRole('combobox', { name: field }).fill(text);
    await page.keyboard.press('Tab');
  }
}

test('Haneda to Asakusa is rehearsed: its route, its words, a sheet of one page, and play', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name });
  await open(page);
  await button('Rehearse my trip').click();
  await choose(page, 'Haneda', 'あさくさ');
  await expect(button(/¥\d+ No changes/)).toHaveAttribute('aria-pressed', 'true');

  await button('Words').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'kaitoku rapid ltd. express' })).toBeVisible();
  await button(/^Sheet/).click();
  await expect(page.getByRole('row', { name: /Avoid 泉岳寺行き.*Ends before your stop/ })).toBeVisible();
  expect(await pagesPrinted(page, 'A4')).toBe(1);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText('品川・横浜方面');
  await expect(page.getByRole('main')).toBeHidden();
  await page.emulateMedia({ media: null });

  await button(/Depart/).click();
  await expect(page.getByText(/from Haneda .* to Asakusa/)).toBeVisible();
  await page.keyboard.press('Enter');
  const station = 'haneda-airport-terminal-1-and-2';
  await expect.poll(() => snapshot(page)).toMatchObject({ screen: 'play', station, paused: false });

  await page.keyboard.press('m');
  await expect(page.getByText('You are here')).toBeVisible();
  expect((await snapshot(page)).paused).toBe(true);
  await page.keyboard.press('m');
  await expect.poll(() => snapshot(page)).toMatchObject({ paused: false });
});

test('the longest sheet of the network is one page of Letter', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: 'Rehearse my trip' }).click();
  await choose(page, 'Kaijin', 'Omorimachi');
  await page
    .getByRole('button', { name: /4 changes/ })
    .first()
    .click();
  expect(await pagesPrinted(page, 'Letter')).toBe(1);
});
