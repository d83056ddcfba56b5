import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { directionTo } from '../../src/core/base/grid';
import { findPath } from '../../src/core/base/search';
import { newProfile, seedFor } from '../../src/core/progress/profile';
import { saveOf } from '../../src/core/save/savedProfile';
import { catalogue } from '../support/catalogue';
import { run as runScript, start } from '../support/play';

export const SAVE_KEY = 'metro-puzzle-jp.save.1';
export const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

export const textsOf = (lng, file) => JSON.parse(readFileSync(`resources/text/${lng}/${file}.json`, 'utf8'));

/** Runs in the page: a 30 Hz screen, which halves the drawing, on a clock that may run fast or stand still. */
function halveFrameRate(pace) {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = new Map();
  let [lastId, isDue, lastNow, skipped] = [0, false, 0, 0];
  const runWaiting = () => {
    for (const id of [...waiting.keys()]) {
      const callback = waiting.get(id);
      if (waiting.delete(id)) callback(lastNow * pace + skipped);
    }
  };
  const runFrame = (now) => {
    [isDue, lastNow] = [false, now];
    runWaiting();
  };
  window.runFrameAfter = (milliseconds) => {
    skipped += milliseconds;
    runWaiting();
  };
  window.requestAnimationFrame = (callback) => {
    if (!isDue) request(() => request(runFrame));
    isDue = true;
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
}

/**
 * Every test also fails on an error in the page. With `pace`, the game's clock runs that many times as fast, and
 * at 0 only by `pass`.
 */
export const test = base.extend({
  pace: [1, { option: true }],
  page: async ({ page, pace }, run) => {
    await page.context().addInitScript(halveFrameRate, pace);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await run(page);
    expect(errors).toEqual([]);
  },
});

export function siteOf(id, seed = 1) {
  return start(
    catalogue.levels.find((level) => level.id === id),
    { seed },
  ).scene.site;
}

/** The first platform of a site with a right train, or with none. */
export function platformOf({ timetables, rightTrains }, isRight) {
  return timetables.find(({ trains }) => trains.some((train) => rightTrains.has(train)) === isRight).platform;
}

export function goto({ x, y }) {
  return `goto ${x},${y}`;
}

/** A script that ends at the open doors of the first train or bus that it is right to board. */
export function toRightTrain(journey) {
  let script = `${goto(platformOf(journey.scene.site, true).doors[0].tile)}; waittrain`;
  while (runScript(journey, `${script}; act`).outcome?.kind === 'lost') script += '; wait 5; waittrain';
  return script;
}

export function snapshot(page) {
  return page.evaluate(() => window.metroPuzzle.snapshot());
}

export async function open(page, address = {}) {
  await page.goto(`?${new URLSearchParams({ debug: '1', seed: '1', ...address })}`);
  await page.locator('canvas').first().waitFor();
}

/** A new save gets a seed by chance. This opens the game on one with a known seed, and gives its first station. */
export async function openStory(page) {
  const profile = newProfile(1);
  const save = JSON.stringify(saveOf(profile, '2026-01-01T00:00:00Z'));
  await page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [SAVE_KEY, save],
  );
  await open(page);
  const [first] = catalogue.levels;
  return siteOf(first.id, seedFor(profile, first));
}

export function untilAt(page, tile) {
  return page.waitForFunction(({ x, y }) => {
    const { player } = window.metroPuzzle.snapshot();
    return player?.x === x && player.y === y;
  }, tile);
}

/** Walks with one real key press a tile. */
export async function walkTo(page, layout, goal) {
  let { player: here } = await snapshot(page);
  for (const tile of findPath(layout.terrain, here, goal)) {
    await page.keyboard.press(KEYS[directionTo(here, tile)]);
    await untilAt(page, tile);
    here = tile;
  }
}

/** Holds fast-forward until a train's doors are open, and boards it. */
export async function boardNextTrain(page) {
  await page.keyboard.down('Space');
  await page.getByRole('button', { name: /^Board/ }).waitFor({ timeout: 60_000 });
  await page.keyboard.up('Space');
  await page.keyboard.press('Enter');
}

export function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** Lets game time pass without waiting for it, in frames of a tenth of a second: the most that the game makes up. */
export function pass(page, seconds) {
  return page.evaluate(
    (count) => {
      for (let frame = 0; frame < count; frame++) window.runFrameAfter(100);
    },
    Math.ceil(seconds * 10),
  );
}

/** Lets game time pass, half a second at a time, until something shows. */
export async function passUntil(page, sight) {
  const isShown = async () => (await sight.isVisible()) || pass(page, 0.5);
  await expect.poll(isShown, { intervals: [0], timeout: 60_000, message: `${sight}` }).toBe(true);
}

/** Enlarging the world in every frame would take most of a tour's time. */
export function hideWorld(page) {
  return page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[data-world-scale] canvas { opacity: 0 }');
    document.adoptedStyleSheets = [sheet];
  });
}
