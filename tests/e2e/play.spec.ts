import { expect } from '@playwright/test';
import {
  boardNextTrain,
  goto,
  open,
  openStory,
  platformOf,
  SAVE_KEY,
  siteOf,
  snapshot,
  test,
  untilAt,
  walkTo,
} from './driver';

const site = siteOf('001-airport');
const { layout } = site;
const firstSign = firstSignOf(layout);

function firstSignOf({ signs, start }) {
  const away = ({ at }) => Math.hypot(at.x - start.x, at.y - start.y);
  return signs.filter(({ style }) => style === 'guide').sort((a, b) => away(a) - away(b))[0];
}

// These tests mostly walk and wait for trains.
test.use({ pace: 2 });

test('001-airport is won with real key presses, and its stars, a skill and an item outlast a reload', async ({
  page,
}) => {
  const site = await openStory(page);
  const { layout } = site;
  for (const button of [/^Play/, /Narita/, /Depart/]) {
    await expect(page.locator(':focus')).toHaveAccessibleName(button);
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => snapshot(page)).toMatchObject({ screen: 'play', paused: false, player: layout.start });
  const { balance } = await snapshot(page);

  await walkTo(page, layout, platformOf(site, true).doors[1].tile);
  await boardNextTrain(page);
  await expect(page.getByRole('heading', { name: 'The right train!' })).toBeVisible();
  expect(await snapshot(page)).toMatchObject({
    screen: 'result',
    outcome: 'won',
    balance: balance - site.entryFare('keisei'),
  });
  await expect(page.getByText(/\+\d language point/)).toBeVisible();

  const button = (name) => page.getByRole('button', { name });
  for (const name of ['Choose a reward', /Straw hat/, 'Take it', 'Put it on', 'New skill']) await button(name).click();
  await expect(button(/^Kana primer/)).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(/^Kana primer.*Learned/)).toBeVisible();

  await page.reload();
  await button(/^Play/).click();
  await expect(button(/Narita/).getByRole('img', { name: /^[1-3] of 3 stars/ })).toBeVisible();
  await button(/Skills/).click();
  await expect(button(/^Kana primer.*Learned/)).toBeVisible();
  await page.keyboard.press('Escape');
  await button(/Fitting room/).click();
  await expect(button('Straw hat')).toHaveAttribute('aria-pressed', 'true');

  // The scenes before the next level hand the focus on to its briefing.
  await page.keyboard.press('Escape');
  for (const [name, key] of [
    [/Shinjuku Maze/, 'Enter'],
    [/^Next/, 'Escape'],
    [/^Depart/, 'Enter'],
  ]) {
    await expect(page.locator(':focus')).toHaveAccessibleName(name);
    await page.keyboard.press(key);
  }
  await expect.poll(() => snapshot(page)).toMatchObject({ station: 'shinjuku', paused: false });
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('Yamanote');
});

test('001-airport is lost on the wrong train, the result says why, and R retries', async ({ page }) => {
  await open(page, { level: '001-airport' });
  await walkTo(page, layout, platformOf(site, false).doors[1].tile);
  await boardNextTrain(page);
  await expect(page.getByText('That train does not go to Nippori.')).toBeVisible();
  await expect(page.getByText(/This sign would have shown the way/)).toBeVisible();
  expect(await snapshot(page)).toMatchObject({ screen: 'result', outcome: 'lost' });

  await page.keyboard.press('r');
  await expect
    .poll(() => snapshot(page))
    .toMatchObject({ screen: 'play', outcome: null, paused: false, player: layout.start });
});

test('asking teaches a word, and the sign then shows it translated', async ({ page }) => {
  await open(page, { level: '001-airport', difficulty: '2', script: goto(firstSign.at) });
  const unknown = page.getByRole('img', { name: 'unknown word' });
  await expect(unknown.first()).toBeVisible();
  await page.keyboard.press('h');
  await expect(page.getByText('New word')).toBeVisible();
  await expect(unknown).toHaveCount(0);
});

test('a guess stops the clock, and every way out of it leads back to the game', async ({ page }) => {
  await open(page, { level: '001-airport', script: goto(firstSign.at) });
  await page.keyboard.press('g');
  await expect(page.getByRole('dialog')).toBeVisible();
  const { tick } = await snapshot(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('What does it mean?')).toBeVisible();
  await page.keyboard.press('1');
  await expect(page.getByText(/It means/)).toBeVisible();
  expect(await snapshot(page)).toMatchObject({ tick, paused: true });
  await page.keyboard.press('Escape');
  await expect.poll(() => snapshot(page)).toMatchObject({ paused: false });
});

test('points buy a word in the word list', async ({ page }) => {
  await open(page, { level: '001-airport', points: '1' });
  await page.keyboard.press('l');
  await page
    .getByRole('button', { name: /出口.*Buy/ })
    .first()
    .click();
  await page.getByRole('button', { name: /^Buy/ }).click();
  await page.keyboard.press('Escape');
  await expect(page.getByText('0 points')).toBeVisible();
  await expect(page.getByRole('dialog').getByText('exit', { exact: true })).toBeVisible();
});

test('a reload in mid-level begins it again, paused, with its seed, its words and its signs read', async ({ page }) => {
  const { layout } = await openStory(page);
  const firstSign = firstSignOf(layout);
  for (const screen of ['title', 'levels', 'play']) {
    await expect.poll(() => snapshot(page)).toMatchObject({ screen });
    await page.keyboard.press('Enter');
  }
  await walkTo(page, layout, firstSign.at);
  await page.keyboard.press('h');
  await expect(page.getByText('New word')).toBeVisible();
  const stored = () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);
  const stopsAtSign = ({ leg }) => leg.signs.find(({ id }) => id === firstSign.id).stops;
  const before = await stored();
  expect([before.words.known.length, stopsAtSign(before)]).toEqual([1, 1]);

  await page.reload();
  await expect(page.getByRole('heading', { name: /Paused/ })).toBeVisible();
  expect(await snapshot(page)).toMatchObject({ screen: 'play', tick: 0, player: layout.start });
  await page.keyboard.press('Escape');
  await expect.poll(() => snapshot(page)).toMatchObject({ paused: false });
  await walkTo(page, layout, firstSign.at);
  // The second stop has a roll of its own.
  await expect.poll(async () => stopsAtSign(await stored())).toBe(2);
  expect(await stored()).toMatchObject({ words: { known: before.words.known }, leg: { seed: before.leg.seed } });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

  test('a tap walks, and the buttons ask and board', async ({ page }) => {
    await open(page, { level: '001-airport', script: goto({ x: firstSign.at.x - 2, y: firstSign.at.y }) });
    const world = page.locator('[data-world-scale]');
    const box = await world.boundingBox();
    const tile = (16 * Number(await world.getAttribute('data-world-scale'))) / 3;
    await page.touchscreen.tap(box.x + box.width / 2 + 2 * tile, box.y + box.height / 2);
    await untilAt(page, firstSign.at);
    await page.getByRole('button', { name: /^Ask/ }).tap();
    await expect(page.getByText('New word')).toBeVisible();

    await open(page, {
      level: '001-airport',
      script: `${goto(platformOf(site, true).doors[1].tile)}; waittrain; wait 15; waittrain`,
    });
    await page.getByRole('button', { name: /^Board/ }).tap();
    await expect(page.getByRole('heading', { name: 'The right train!' })).toBeVisible();
  });
});
