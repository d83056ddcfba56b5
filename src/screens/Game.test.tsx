import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Profiler } from 'react';
import { describe, expect, it, vi } from 'vitest';
import {
  atSign,
  catalogue,
  i18nFor,
  knowing,
  LEARNER,
  levelStart,
  newGame,
  playing,
  showingResult,
  VETERAN,
  storesFor,
} from '../../storybook/support/fixtures';
import { lost, won } from '../../storybook/support/scenes';
import { LANGUAGES, loadLanguage } from '../content/browser/loadContent';
import { createI18n } from '../i18n/createI18n';
import { Game } from './Game';
import { pressButton } from './registry';

async function show(game, { language = 'en', device = 'keyboard', i18n = undefined, onRender = () => {} } = {}) {
  const texts = i18n ?? (await i18nFor(language));
  await act(async () =>
    render(
      <Profiler id="game" onRender={onRender}>
        <Game stores={storesFor(game, device)} i18n={texts} />
      </Profiler>,
    ),
  );
  return game;
}

const button = (name) => screen.getByRole('button', { name });
const press = (game, name) => act(() => void pressButton(game, name));
const dialog = (name) => screen.findByRole('dialog', { name });
const atGateSign = (knowledge = knowing()) => playing(atSign(levelStart('001-airport', knowledge), '改札'));

describe('the way into a level', () => {
  it('takes three presses of Enter', async () => {
    const game = await show(newGame());
    await userEvent.keyboard('{Enter}{Enter}');
    expect(await dialog('Welcome to Narita')).toHaveTextContent('Mika');
    await userEvent.keyboard('{Enter}');
    expect(game.getState()).toMatchObject({ screen: 'play', overlay: undefined });
  });

  it('plays the level and the mode that were chosen', async () => {
    const game = await show(newGame(VETERAN));
    await userEvent.click(button('Play'));
    await userEvent.click(button(/The Shinjuku Maze/));
    await userEvent.click(button('List'));
    await userEvent.click(button('Depart'));
    // Polling the whole board by role would starve the import that it waits for.
    await act(() => vi.dynamicImportSettled());
    await userEvent.click(await screen.findByRole('button', { name: /^Skip/ }));
    expect(game.getState().journey.itinerary).toMatchObject({ level: { id: '002-shinjuku' }, mode: 'list' });
  });

  it("names the device's own buttons", async () => {
    await show(atGateSign(), { device: 'gamepad' });
    expect(screen.getByRole('region', { name: 'Tip' })).toHaveTextContent('Press X');
  });
});

describe('guessing', () => {
  it('teaches a word that is tapped and then guessed right', async () => {
    await show(atGateSign());
    await userEvent.click(button(/^改札/));
    await userEvent.click(within(await dialog('What does it mean?')).getByRole('button', { name: 'ticket gates' }));
    expect(screen.getByRole('alert')).toHaveTextContent('Right!');
    await userEvent.keyboard('{Enter}');
    expect(screen.getByText('ticket gates', { selector: '[data-state=known] *' })).toBeInTheDocument();
    expect(screen.getByRole('log')).toHaveTextContent('New word');
  });

  it('takes a number key, and after a wrong answer shows the meaning and allows no more', async () => {
    const game = await show(atGateSign());
    await userEvent.click(button(/^改札/));
    await dialog('What does it mean?');
    await userEvent.keyboard(String(game.getState().hud.guess.options.findIndex(({ ja }) => ja !== '改札') + 1));
    expect(screen.getByRole('alert')).toHaveTextContent('Not quiteIt means “ticket gates”');
    press(game, 'back');
    expect(button('Nothing to guess')).toHaveAttribute('aria-disabled', 'true');
  });
});

it('sells a word while the points last', async () => {
  const game = await show(newGame({ ...VETERAN, knowledge: { ...LEARNER, points: 1 } }));
  press(game, 'words');
  const list = within(await dialog('Word list'));
  for (const word of ['入口', '売店']) {
    await userEvent.click(list.getByText(word));
    for (const label of [/^Buy/, 'Back']) await userEvent.click(within(await dialog('Word card')).getByText(label));
  }
  expect(list.getByText('0 points')).toBeInTheDocument();
  expect(game.getState().profile.knowledge.known).toEqual([...LEARNER.known, '入口']);
});

describe('languages', () => {
  it('switches the interface, the page and the glosses', async () => {
    const game = await show(atGateSign(knowing('改札')));
    press(game, 'pause');
    await dialog('Paused');
    await userEvent.click(button('Svenska'));
    await dialog('Paus');
    expect(document.documentElement.lang).toBe('sv');
    expect(screen.getByText('spärrar')).toBeInTheDocument();

    await userEvent.click(button('日本語'));
    expect(await screen.findByText('かいさつ')).toBeInTheDocument();
    await userEvent.click(within(screen.getByRole('group', { name: 'ことばの下の表示' })).getByText('English'));
    expect(await screen.findByText('ticket gates')).toBeInTheDocument();
    expect(document.documentElement.lang).toBe('ja');
  });

  it('says why a language cannot be loaded, and tries again when asked', async () => {
    const load = vi.fn((language) => loadLanguage(catalogue, language));
    await show(newGame(), { i18n: await createI18n(load, LANGUAGES, 'en') });
    load.mockRejectedValueOnce(new Error('sv/ui.json:3:5: the text is empty'));
    await userEvent.click(button('Svenska'));
    expect(await screen.findByRole('alert')).toHaveTextContent('sv/ui.json:3:5');
    expect(document.documentElement.lang).toBe('en');
    await userEvent.click(button('Svenska'));
    expect(await screen.findByRole('button', { name: 'Spela' })).toBeInTheDocument();
  });
});

describe('the result', () => {
  it('leads on from a win', async () => {
    const game = await show(showingResult(won()));
    expect(await screen.findByRole('img', { name: '3 of 3 stars' })).toBeInTheDocument();
    await userEvent.keyboard('{Enter}');
    expect(game.getState().journey.itinerary.level.id).toBe('002-shinjuku');
  });

  it('explains a loss with the sign that told the way', async () => {
    await show(showingResult(lost()));
    const heading = await screen.findByText(/This sign would have shown the way/);
    expect(heading.parentElement).toHaveTextContent(/5番線track no\..*日暮里Nippori/);
    expect(button('Try again')).toHaveFocus();
  });
});

it('renders when the HUD changes, not for each frame of a walk', async () => {
  const onRender = vi.fn();
  const game = await show(playing(levelStart()), { onRender });
  onRender.mockClear();
  for (let frame = 0; frame < 120; frame++) {
    act(() => game.getState().advance(1 / 60, { held: frame < 60 ? 'left' : 'right', fastForward: false }));
  }
  expect(game.getState().journey.scene.tally.steps).toBeGreaterThan(4);
  expect(onRender.mock.calls.length).toBeLessThan(10);
});

it('offers a way back when a component throws', async () => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => {});
  const game = await show(atGateSign(LEARNER));
  act(() => game.setState(({ hud }) => ({ hud: { ...hud, party: {} } })));
  expect(screen.getByRole('alert')).toHaveTextContent('Something went wrong');
  await userEvent.click(button('Back to the title screen'));
  expect(button('Play')).toHaveFocus();
  quiet.mockRestore();
});
