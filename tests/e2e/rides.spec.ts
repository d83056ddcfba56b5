import { playBus } from './bus';
import { playCarriage } from './carriage';
import { hideWorld, test } from './driver';
import { HANDS } from './hands';

test.use({ pace: 0, reducedMotion: 'reduce' });

// display.spec.ts plays both by touch, and looks at each sight on the way.
for (const device of ['keyboard', 'pad']) {
  test(`by ${device} alone the party gets seats and gets off, and stops a bus at its goal`, async ({ page }) => {
    await hideWorld(page);
    const hands = await HANDS[device](page);
    for (const play of [playCarriage, playBus]) await play(page, 'en', hands, () => undefined);
  });
}
