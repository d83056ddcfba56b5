import { expect } from '@playwright/test';
import { frames, KEYS as ARROWS } from './driver';

export const PAD = {
  act: 0,
  back: 1,
  ask: 2,
  words: 3,
  guess: 4,
  map: 8,
  pause: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
const KEYS = { act: 'Enter', ask: 'h', words: 'l', guess: 'g', map: 'm', pause: 'Escape' };

/** Plugs in a pad whose stick drifts, as `window.pad`. Gives a way to press a button by its index. */
export async function plugInPad(page) {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pad = { index: 0, connected: true, mapping: 'standard', axes: [0.3, -0.2, 0.5, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  return (index) =>
    page.evaluate(async (button) => {
      for (const pressed of [false, true, false]) {
        window.pad.buttons[button].pressed = pressed;
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      }
    }, index);
}

/**
 * Each plays with one device only. `choose` presses a control of a menu, `use` does in play what a key or else a button
 * on the screen does, and `leave` goes back. `step` walks a tile, which a finger cannot,
 * and `spell` opens a pad's letter board.
 * Keys and pads are put on a control, since `outOfReach` proves the way there.
 */
export const HANDS = {
  touch: () => ({
    choose: (control) => control.tap(),
    use: (_, button) => button.tap(),
    leave: (button) => button.tap(),
  }),
  keyboard: (page) => ({
    choose: (control) => control.press('Enter'),
    use: (name) => page.keyboard.press(KEYS[name]),
    step: (direction) => page.keyboard.press(ARROWS[direction]),
    leave: async () => {
      await page.keyboard.press('Escape');
      await frames(page, 2);
    },
  }),
  pad: async (page) => {
    const press = await plugInPad(page);
    /** A press that waits for no frames, but makes its own. */
    const flick = (index) =>
      page.evaluate((button) => {
        for (const pressed of [false, true, false]) {
          window.pad.buttons[button].pressed = pressed;
          window.runFrameAfter(0);
        }
      }, index);
    return {
      choose: async (control) => {
        await control.focus();
        await expect(control).toBeFocused();
        await press(PAD.act);
      },
      use: (name) => flick(PAD[name]),
      step: (direction) => flick(PAD[direction]),
      spell: (field) => field.focus().then(() => press(PAD.act)),
      leave: () => press(PAD.back),
    };
  },
};
