import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { playBus } from './bus';
import { tourLevels, tourMishaps, tourSteps, tourTrip } from './byways';
import { playCarriage } from './carriage';
import { cutText } from './cutText';
import { frames, goto, hideWorld, open, siteOf, test, textsOf } from './driver';
import { HANDS } from './hands';
import { outOfReach } from './outOfReach';
import { outOfTouch } from './outOfTouch';
import { seriousViolations } from './seriousViolations';
import { AT_SIGN, LONGEST_SIGN, tour } from './tour';

const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const world = (page) => page.locator('[data-world-scale]');

/** The keys of `SCREENS` and `DIALOGS`, from the source, since Node cannot import its style sheets. */
function registered() {
  const tables = readFileSync('src/screens/registry.ts', 'utf8').match(
    /^export const (?:SCREENS|DIALOGS)\b.*?^\};/gmsu,
  );
  return tables.flatMap((table) => table.match(/(?<=^ {2})\w+(?=: )/gmu));
}

const TOURS = [
  { device: 'touch', lng: 'en', where: 'an upright phone', use: PHONE },
  {
    device: 'keyboard',
    lng: 'sv',
    where: 'a phone on its side',
    use: { ...PHONE, viewport: { width: 740, height: 360 } },
  },
  { device: 'pad', lng: 'ja', where: 'a 4K screen', use: { viewport: { width: 3840, height: 2160 } } },
];

/** The sights that the tour of the registry's entries passes by. */
const DETOURS = [
  { name: 'the games in a carriage', detour: playCarriage },
  { name: 'a bus ride', detour: playBus },
  { name: 'errands, the rush hour and a wrong stop', detour: tourLevels, tag: '@release' },
  { name: 'a ticket, the maps and a lost trip', detour: tourTrip, tag: '@release' },
  { name: 'the later steps of the menus', detour: tourSteps, tag: '@release' },
  { name: 'a bad address, a damaged save and a second tab', detour: tourMishaps, tag: '@release' },
];

/** Gives the `look` of a tour. */
function inspector(page, device, viewport) {
  const sizes = [...new Set([PHONE.viewport, viewport])];
  return async (sight, entry) => {
    // On a touch screen react-aria clips a dialog away for two frames, in case a keyboard should open.
    await expect(page.locator('[class^="react-aria-Modal"][style*="clip-path"]')).toHaveCount(0);
    // Resizing takes long, so each sight is first looked at in the size that the last one left.
    sizes.reverse();
    for (const [turn, size] of sizes.entries()) {
      if (turn > 0) await page.setViewportSize(size).then(() => frames(page, 2));
      expect.soft(await page.evaluate(cutText), `${sight}, ${size.width} px`).toEqual([]);
      expect.soft(await page.evaluate(outOfTouch), `${sight}, ${size.width} px`).toEqual([]);
      if (device === 'pad' && size === viewport && entry !== 'play')
        expect.soft(await page.evaluate(outOfReach), sight).toEqual([]);
    }
    if (device === 'touch') expect.soft(await seriousViolations(page), sight).toEqual([]);
  };
}

for (const { device, lng, where, use } of TOURS) {
  test.describe(`on ${where}`, { tag: device === 'touch' ? [] : '@release' }, () => {
    // Nothing is then caught halfway through sliding in.
    test.use({ ...use, reducedMotion: 'reduce' });
    test.beforeEach(({ page }) => hideWorld(page));

    test(`every screen and dialog works by ${device} alone, with no text cut off in ${lng}`, async ({ page }) => {
      test.slow();
      const seen = new Set();
      const look = inspector(page, device, use.viewport);
      await tour(page, lng, await HANDS[device](page), (sight, entry) => {
        seen.add(entry);
        return look(sight, entry);
      });
      expect([...seen].sort()).toEqual(registered().sort());
    });

    test.describe('with the clock held', () => {
      test.use({ pace: 0 });
      for (const { name, detour, tag } of DETOURS) {
        test(`${name}: by ${device} alone, with no text cut off in ${lng}`, { tag }, async ({ page }) => {
          test.slow();
          await detour(page, lng, await HANDS[device](page), inspector(page, device, use.viewport));
        });
      }
    });
  });
}

test('a tall sign on a phone rises over the world, and an arrow shows when there is still more', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const board = siteOf('001-airport').layout.signs.find(({ style }) => style === 'board');
  await open(page, { level: '001-airport', script: goto(board.at) });
  const lastRow = page.locator('li', { hasText: 'Skyliner' });
  await expect(lastRow).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 360, height: 520 });
  await expect(page.locator('[data-more] > *')).toBeVisible();
});

test.describe('on an upright phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('text that is pushed out of the window is noticed', async ({ page }) => {
    await open(page);
    await page.addStyleTag({ content: 'nav { translate: 300px 0 }' });
    expect(await page.evaluate(cutText)).toContain(textsOf('en', 'ui').title.play);
  });

  test('a control that the arrows cannot reach is noticed', async ({ page }) => {
    await open(page);
    await page.getByRole('button', { name: 'Credits' }).evaluate((button) => (button.focus = () => undefined));
    expect(await page.evaluate(outOfReach)).toEqual(['Credits']);
  });

  test('a control that something lies over is noticed', async ({ page }) => {
    await open(page, AT_SIGN);
    await page.addStyleTag({ content: 'main::after { content: ""; position: fixed; inset: 0 0 50%; z-index: 9 }' });
    expect(await page.evaluate(outOfTouch)).toEqual([textsOf('en', 'ui').controls.pause]);
  });

  test('the longest platform sign leaves the countdown and the train in sight', async ({ page }) => {
    const ui = textsOf('sv', 'ui');
    const [{ platform }] = siteOf('001-airport').timetables;
    await open(page, { level: '001-airport', script: `${goto(platform.doors[0].tile)}; waittrain`, lng: 'sv' });
    const rowsOf = (label) => page.getByLabel(label, { exact: true }).getByRole('listitem');
    await expect(rowsOf(ui.departures.title).first()).toBeInViewport({ ratio: 1 });
    await expect(rowsOf(ui.sign.platform).last()).toBeInViewport({ ratio: 1 });
  });

  test('the HUD lies above and below the world, and a sign is Japanese that browsers leave alone', async ({ page }) => {
    await open(page, AT_SIGN);
    const ui = textsOf('en', 'ui');
    const sign = page.getByLabel(ui.sign[LONGEST_SIGN.style], { exact: true });
    const party = await page.getByRole('region', { name: ui.party.title }).boundingBox();
    // A tall sign rises over the world's foot, so what counts is the part that is left in sight.
    const [top, bottom] = [party.y + party.height, (await sign.boundingBox()).y];
    expect(bottom - top).toBeGreaterThanOrEqual(180);
    const { y, height } = await world(page).boundingBox();
    expect(Math.abs(y + height / 2 - (top + bottom) / 2)).toBeLessThanOrEqual(8);
    for (const control of await page.getByRole('button').or(page.getByRole('timer')).all()) {
      const box = await control.boundingBox();
      expect(box.y + box.height <= top || box.y >= bottom).toBe(true);
    }

    await expect(sign.getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
    const marked = await sign.locator('[lang="ja"][translate="no"]').allTextContents();
    expect(marked.join('')).toBe(LONGEST_SIGN.rows.map(({ ja }) => ja.replaceAll(/\s/gu, '')).join(''));
  });
});

for (const ratio of [1, 1.25, 1.5]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test('a world pixel is a whole number of device pixels, also after a resize', async ({ page }) => {
      const canvas = world(page).locator('canvas');
      const scale = () =>
        canvas.evaluate((shown) => (shown.getBoundingClientRect().width * devicePixelRatio) / shown.width);
      await open(page, { level: '001-airport' });
      await expect.poll(scale).toBeCloseTo(4 * ratio, 3);
      await page.setViewportSize({ width: 1003, height: 611 });
      await expect.poll(scale).toBeCloseTo(Math.floor((1003 * ratio) / 320), 3);
    });
  });
}

test('the settings of scale, typeface and motion reach the game, and last through a reload', async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await hideWorld(page);
  const shown = () =>
    page.evaluate(() => ({
      world: document.querySelector('[data-world-scale]').dataset.worldScale,
      text: getComputedStyle(document.body).fontSize,
      isPlain: !getComputedStyle(document.querySelector('[data-state] [lang="ja"]')).fontFamily.startsWith('Pixel'),
      animation: getComputedStyle(document.querySelector('main')).animationName,
    }));
  const openAnimated = async () => {
    await open(page, AT_SIGN);
    await page.addStyleTag({ content: 'main { animation: anything 1s }' });
  };
  await openAnimated();
  await expect.poll(shown).toEqual({ world: '6', text: '36px', isPlain: false, animation: 'anything' });
  await page.keyboard.press('Escape');
  for (const name of ['Settings', 'Display', 'Closer', 'Smaller', 'Plain', 'On'])
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await openAnimated();
  await expect.poll(shown).toEqual({ world: '8', text: '24px', isPlain: true, animation: 'none' });
});

test('a browser that translates the page leaves the Japanese alone, and the game goes on', async ({ page }) => {
  // As Chrome does it: each text is taken out, and a `font` element put in its place.
  const translate = () =>
    page.evaluate(() => {
      const texts = [...document.body.querySelectorAll(':not(script, font)')].flatMap(({ childNodes }) => [
        ...childNodes,
      ]);
      for (const text of texts.filter((node) => node instanceof Text && node.parentElement.translate)) {
        text.before(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
        text.remove();
      }
    });
  await open(page, AT_SIGN);
  await translate();
  const words = page.locator('[data-state] > [lang="ja"]');
  await expect(words.first()).toBeVisible();
  expect((await words.allTextContents()).join('')).not.toContain('«');
  await expect(page.getByRole('timer')).not.toContainText('«');
  for (const key of ['h', 'ArrowDown', 'l', 'Escape', 'm', 'Escape', 'Escape']) {
    await page.keyboard.press(key);
    await frames(page, 3);
    await translate();
  }
  for (const name of ['Quit', 'Back', 'Rehearse my trip', 'Classic trips', 'Classic trips']) {
    await page.getByRole('button', { name }).click();
    await translate();
  }
  await expect(page.getByRole('button', { name: 'Classic trips' })).toContainText('2/');
});

test('in greyscale, unknown, sounded and known words differ by their line and their caption', async ({ page }) => {
  await open(page, { ...AT_SIGN, know: 'トイレ,きっぷ,バス,売店' });
  const marks = await page
    .locator('[data-state="known"]:has(> [lang="ja"])')
    .first()
    .evaluate((word) =>
      ['unknown', 'soundable', 'known'].map((state) => {
        word.dataset.state = state;
        const { borderBottomStyle, borderBottomColor, backgroundImage } = getComputedStyle(
          word.querySelector('[lang="ja"]'),
        );
        if (backgroundImage !== 'none') return 'dotted';
        return borderBottomColor === 'rgba(0, 0, 0, 0)' ? 'none' : borderBottomStyle;
      }),
    );
  expect(marks).toEqual(['dashed', 'dotted', 'solid']);
  await expect(page.getByRole('img', { name: 'unknown word' }).first()).toHaveText('?');
});
