import { act, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, it, onTestFinished, vi } from 'vitest';
import { i18nFor, levelStart, playing, storesFor } from '../../../storybook/support/fixtures';
import { USUAL_KEYS } from '../../store/bindings';
import { isMotionReduced } from '../../store/motion';
import { LessonPanel } from '../hud/LessonPanel';
import { Providers } from '../Providers';
import { SettingsDialog } from './SettingsDialog';

const click = (name) => userEvent.click(screen.getByText(name));

async function openAt(page, device, game) {
  const stores = storesFor(game, device);
  render(
    <Providers stores={stores} i18n={await i18nFor('en')}>
      <LessonPanel lesson="walk" />
      <LessonPanel lesson="ask" />
      <SettingsDialog />
    </Providers>,
  );
  await click(page);
  return stores.settings.getState;
}

it('swaps two keys and says so, the tips follow, and a reset undoes it', async () => {
  const settings = await openAt('Controls');
  await click('Up');
  await userEvent.keyboard('{ArrowDown}');
  expect(screen.getByRole('status')).toHaveTextContent('The menus or the browser need that key');
  await userEvent.keyboard('h');
  expect(screen.getByRole('status')).toHaveTextContent('Swapped: “Up” is now on H, and “Ask for help” on W.');
  expect(screen.getByText('Walk with the arrow keys or HASD.')).toBeInTheDocument();
  expect(screen.getByText(/^Later signs have no English\. Press W to ask/u)).toBeInTheDocument();
  await click('Reset');
  expect(settings().keys).toEqual(USUAL_KEYS);
});

it('takes a pad button, and stops listening after it or on Escape', async () => {
  const settings = await openAt('Controls', 'gamepad');
  await click('Ask, try again');
  act(() => settings().padListener('b10'));
  expect(screen.getByText(/^Later signs have no English\. Press LS to ask/u)).toBeInTheDocument();
  expect(settings().padListener).toBeUndefined();
  await click('Pause');
  await userEvent.keyboard('{Escape}');
  expect(settings()).toMatchObject({ padListener: undefined, pad: { pause: 'b9' } });
});

it.each([true, false])('follows a system that reduces motion (%s) until told otherwise', async (matches) => {
  const asking = vi.spyOn(window, 'matchMedia').mockReturnValue(Object.assign(new EventTarget(), { matches }));
  onTestFinished(() => asking.mockRestore());
  await openAt('Display');
  expect(isMotionReduced()).toBe(matches);
  await click(matches ? 'Off' : 'On');
  expect(isMotionReduced()).toBe(!matches);
});

it('says that a journey under way keeps its clocks', async () => {
  await openAt('Game', 'touch', playing(levelStart()));
  expect(screen.queryByRole('alert')).toBeNull();
  await click('On');
  expect(screen.getByRole('alert')).toHaveTextContent('This journey goes on as it began');
});
