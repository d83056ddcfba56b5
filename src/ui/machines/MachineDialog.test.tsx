import { act, screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { atMachine } from '../../../storybook/stories/machines/atMachine';
import { knowing } from '../../../storybook/support/fixtures';
import { DEVICES, plugIn } from '../../app/devices.fixture';
import { clickFocused } from '../../platform/focus';
import { show } from '../map/show.fixture';
import { MachineDialog } from './MachineDialog';

async function open(...place) {
  const game = atMachine(...place);
  await show(<MachineDialog />, game);
  return game;
}

async function tap(...names) {
  for (const name of names) await userEvent.click(screen.getAllByRole('button', { name })[0]);
}

async function count(sort, name) {
  await userEvent.click(within(screen.getByRole('group', { name: sort })).getByRole('button', { name }));
}

function wait(game, seconds) {
  act(() => {
    for (let i = 0; i < seconds * 10; i++) game.getState().advance(0.1, { held: undefined, fastForward: false });
  });
}

const PAY = 'money:1000';
const TICKETS = ['原宿', 'きっぷ', '160', '大人:3', '小人:1', '確認', PAY, 'ticket', 'change'];

it('takes the card and a note at their blinking slots, and counts the cash down as it goes in', async () => {
  const game = await open('charger');
  const touch = (selector) => userEvent.click(document.querySelector(selector));
  const cash = () => game.getState().hud.machine.game.cash;
  expect(document.querySelector('[data-feeds=notes]')).toBeNull();
  for (const selector of ['[data-feeds=card]', '[data-button="チャージ"]', '[data-button="2000"]'])
    await touch(selector);
  expect(cash()).toBe(3000);
  await touch('[data-feeds=notes]');
  expect(cash()).toBe(2000);
  await touch('[data-feeds=notes]');
  expect(cash()).toBe(1000);
  await touch('[data-button=card]');
  expect(game.getState().hud).toMatchObject({ balance: 2000, wallet: { cash: 1000 } });
});

describe.each(DEVICES)('by %s', (device) => {
  function handsOn(game) {
    const { choose } = plugIn(game, device);
    return (button) => choose(document.querySelector(`[data-button="${button}"]`));
  }

  it.each([
    ['topping up', 'charger', ['card', 'チャージ', '1000', PAY, 'card'], { balance: 1000, wallet: { cash: 2000 } }],
    ['buying tickets', 'ticketMachine', TICKETS, { wallet: { tickets: [{ amount: 160, adults: 3, children: 1 }] } }],
    [
      'adjusting the fare',
      'adjuster',
      ['のりこし精算機', 'ticket', '精算', PAY, 'ticket', 'change'],
      { wallet: { cash: 2330 } },
    ],
  ])('%s is won', async (_name, kind, buttons, after) => {
    const game = await open(kind);
    const pick = handsOn(game);
    for (const button of buttons) await pick(button);
    expect(game.getState().hud).toMatchObject({ machine: undefined, ...after });
  });

  it.each([
    ['topping up', 'charger', ['card'], '履歴'],
    ['buying tickets', 'ticketMachine', ['lookDown'], '定期券'],
    ['adjusting the fare', 'adjuster', [], 'チャージ機'],
  ])('%s is lost to the queue by a wrong key, with the money kept', async (_name, kind, first, wrong) => {
    const game = await open(kind, { difficulty: 5 });
    const pick = handsOn(game);
    const shown = () => game.getState().hud.machine.game;
    for (const button of first) await pick(button);
    while (shown().page !== 'timedOut') {
      await pick(wrong);
      if (shown().page !== 'timedOut') expect(shown().tried).toEqual([wrong]);
      while (shown().isJammed && shown().page !== 'timedOut') wait(game, 0.5);
    }
    expect(screen.getByText(/The queue has had enough/)).toBeVisible();
    wait(game, 5);
    expect(game.getState().hud).toMatchObject({ machine: undefined, balance: 0, wallet: { cash: 3000 } });
  });
});

describe('the top-up machine', () => {
  it('is worked by keys alone, with the focus always on the next thing', async () => {
    const game = await open('charger');
    await userEvent.keyboard('{Enter}{Tab}{Enter}{Enter}{Enter}');
    expect(screen.getByRole('heading', { name: /Take your IC card/ })).toBeVisible();
    await userEvent.keyboard('{Enter}{Enter}');
    expect(game.getState().hud).toMatchObject({ machine: undefined, balance: 500, wallet: { cash: 2500 } });
  });

  it('answers a wrong key, and gives the money back on とりけし', async () => {
    const game = await open('charger');
    await tap('Your card', /履歴/);
    expect(screen.getByRole('alert')).toHaveTextContent('Not available here');
    expect(screen.getByRole('button', { name: /履歴/ })).toHaveFocus();
    wait(game, 2);
    await tap(/チャージ/, /^2,000/, /¥1,000/, /とりけし/);
    expect(game.getState().hud).toMatchObject({ machine: undefined, balance: 0, wallet: { cash: 3000 } });
  });

  it('glosses known words and gives away no other, until the party asks', async () => {
    const game = await open('charger', { difficulty: 5, knowledge: knowing('定期券') }, 'card');
    expect(screen.getByRole('button', { name: /定期券/ })).toHaveTextContent('commuter pass');
    for (const button of screen.getAllByRole('button'))
      expect(button.outerHTML).not.toMatch(/top.?up|history|refund/iu);
    await tap('Ask');
    wait(game, 7);
    expect(screen.getByRole('button', { name: /履歴/ })).toHaveTextContent('travel history');
  });
});

describe('the ticket machine', () => {
  it('sells the party its tickets at the fare from the map', async () => {
    const game = await open('ticketMachine');
    const { adult } = game
      .getState()
      .hud.machine.game.strips.flatMap(({ stops }) => stops)
      .find(({ ja }) => ja === '原宿');
    await tap(/原宿/, /きっぷ/, new RegExp(`^${adult}`));
    await count(/大人/, '3');
    await count(/小人/, '1');
    await tap(/確認/, /¥1,000/, /乗車券/, /^¥/);
    expect(game.getState().hud.wallet.tickets).toMatchObject([{ kind: 'fare', amount: adult, adults: 3, children: 1 }]);
  });

  it("sells a wrong ticket to someone who only presses the pad's A", async () => {
    const game = await open('ticketMachine', {}, 'lookDown', '入場券', '確認');
    for (let press = 0; press < 3; press++) act(() => clickFocused(document));
    expect(game.getState().hud.wallet.tickets).toMatchObject([{ kind: 'platform' }]);
  });
});

describe('the fare adjustment machine', () => {
  it('is found in its row, and takes the ticket and what is due', async () => {
    const game = await open('adjuster');
    await tap(/精算機/, /乗車券/, /^精算/);
    const due = game.getState().hud.machine.game.figures[0].amount;
    await tap(/¥1,000/, /精算券/, /^¥/);
    expect(due).toBeGreaterThan(0);
    expect(game.getState().hud).toMatchObject({ machine: undefined, wallet: { cash: 3000 - due } });
  });

  it('is lost to the queue by trying every cabinet', async () => {
    const game = await open('adjuster', { difficulty: 5 });
    for (const { button } of game.getState().hud.machine.game.cabinets.filter(({ ja }) => ja !== '精算機')) {
      await userEvent.click(document.querySelector(`[data-button="${button}"]`));
      wait(game, 2.2);
    }
    expect(screen.getByText(/The queue has had enough/)).toBeVisible();
    wait(game, 5);
    expect(game.getState().hud).toMatchObject({ machine: undefined, wallet: { cash: 3000 } });
  });
});
