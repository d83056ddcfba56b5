import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, it, vi } from 'vitest';
import { BUSY } from '../../storybook/support/board';
import { i18nFor, newGame, storesFor } from '../../storybook/support/fixtures';
import { Providers } from '../ui/Providers';
import { LevelsScreen } from './LevelsScreen';

async function show(profile) {
  const game = newGame(profile);
  const i18n = await i18nFor('en');
  await act(async () =>
    render(
      <Providers stores={storesFor(game)} i18n={i18n}>
        <LevelsScreen />
      </Providers>,
    ),
  );
  await act(() => vi.dynamicImportSettled());
  return game;
}

const button = (name) => screen.getByRole('button', { name });

it('does not start a locked level, and says what opens it', async () => {
  const game = await show();
  await userEvent.keyboard('{ArrowLeft}');
  expect(button(/The Shinjuku Maze Locked/)).toHaveFocus();
  expect(screen.getByRole('status')).toHaveTextContent('Win “Welcome to Narita”');
  await userEvent.keyboard('{Enter}');
  expect(game.getState().journey).toBeUndefined();
});

it('keeps the choice when an arrow leads off the line to the card', async () => {
  const game = await show();
  await userEvent.keyboard('{ArrowDown}');
  expect(button(/^Depart/)).toHaveFocus();
  await userEvent.keyboard('{Enter}');
  expect(game.getState().journey.itinerary.level.id).toBe('001-airport');
});

it("shows a level's best score, its reward and whether its shortcut is open", async () => {
  await show(BUSY);
  await userEvent.click(button(/Welcome to Narita/));
  expect(screen.getByRole('region', { name: 'Welcome to Narita' })).toHaveTextContent(
    /Best 2140.*Shortcut needs.*Yours/,
  );
  await userEvent.click(button(/The Shinjuku Maze/));
  expect(screen.getByRole('region', { name: 'The Shinjuku Maze' })).toHaveTextContent(/Shortcut open.*Win one of/);
  expect(screen.getByText(/^Stop 2 of/)).toBeInTheDocument();
  await userEvent.click(button(/The One-Way Entrance/));
  expect(screen.getByText('Limit 7 min')).toBeInTheDocument();
});

it('shows what lingers, and leads to a waiting reward, the skills and the wardrobe', async () => {
  const game = await show(BUSY);
  expect(screen.getByText(/for 2 levels/)).toBeInTheDocument();
  await userEvent.click(button('Choose a reward'));
  expect(game.getState().overlay).toBe('reward');
  await userEvent.click(button(/^Skills, points to spend/));
  expect(game.getState().screen).toBe('skills');
  await userEvent.click(button('Fitting room'));
  expect(game.getState().screen).toBe('wardrobe');
});
