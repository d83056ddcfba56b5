import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { pushingOut, racingForSeats, rideUntil, riding } from '../../storybook/stories/ride/rides';
import { playing } from '../../storybook/support/fixtures';
import { DEVICES, plugIn } from '../app/devices.fixture';
import { gameArt } from '../canvas/gameArt';
import { loadRideView } from '../canvas/loadRideView';
import { createWorldView } from '../canvas/worldView';
import { directionTo } from '../core/base/grid';
import { findPath } from '../core/base/search';
import { floorAround, frontOf, otherSide, sillsOf } from '../core/minigames/carriage/plan';
import { freeSeats } from '../core/minigames/seat/seatGame';
import { show } from '../ui/map/show.fixture';
import { CarriagePanel } from '../ui/ride/CarriagePanel';
import { RideControls } from '../ui/ride/RideControls';
import { RideDisplay } from '../ui/ride/RideDisplay';
import { pressButton } from './registry';

await loadRideView();

const stateOf = (game) => game.getState().journey.scene.game.state;
const viewOf = (game) => game.getState().hud.ride?.game;

function waitUntil(game, isDone) {
  act(() => {
    while (!isDone()) game.getState().advance(1 / 20, { held: undefined, fastForward: false });
  });
}
const settle = (game) => waitUntil(game, () => viewOf(game).isAtRest || viewOf(game).verdict);

async function byButtons(game, press, tile, isSeat) {
  const { file, suitcases = [] } = stateOf(game);
  const way = findPath(floorAround(suitcases), file.trail[0], isSeat ? frontOf(tile) : tile);
  for (const next of isSeat ? [...way, tile] : way) {
    await press(directionTo(viewOf(game).leader, next));
    settle(game);
  }
}

/** A finger's width beside the mark, on a phone. */
function byTouch(game, { x, y }) {
  const view = createWorldView(gameArt());
  view.paint(game.getState().journey, 0, { width: 390, height: 360 });
  act(() => game.getState().command(view.tap({ x: 51 + 16 * x + 8, y: 154 + 16 * y + (y === 0 ? -12 : 28) }, 1)));
  settle(game);
}

describe.each(DEVICES)('by %s', (device) => {
  async function open(journey) {
    const game = playing(journey);
    const { container } = await show(<CarriagePanel />, game);
    const { press } = plugIn(game, device);
    const goTo = (tile, isSeat) => (device === 'touch' ? byTouch(game, tile) : byButtons(game, press, tile, isSeat));
    return { game, container, goTo };
  }
  const seatsLeft = (game, isPriority) =>
    freeSeats(stateOf(game))
      .filter((seat) => seat.isPriority === isPriority)
      .sort((a, b) => a.rival.sitsAt - b.rival.sitsAt);

  it('seats are won', async () => {
    const { game, goTo } = await open(racingForSeats(1));
    expect(screen.getByRole('img', { name: 'Still standing: 3' })).toBeVisible();
    while (!viewOf(game).verdict) await goTo(seatsLeft(game, false)[0].at, true);
    expect(screen.getByRole('status')).toHaveTextContent('Everyone has a seat!');
    waitUntil(game, () => !viewOf(game));
    expect(game.getState().notices).toMatchObject([{ event: { kind: 'seated' } }]);
  });

  it('seats are lost on a priority seat, whose sign is then explained', async () => {
    const { game, container, goTo } = await open(racingForSeats(5));
    expect(container).not.toHaveTextContent('Priority seats');
    while (!viewOf(game).verdict) await goTo(seatsLeft(game, true).at(-1).at, true);
    expect(screen.getByRole('status')).toHaveTextContent('told off');
    expect(container).toHaveTextContent('Priority seats');
  });

  it('the party gets off', async () => {
    const { game, goTo } = await open(pushingOut(5));
    expect(screen.getByRole('timer')).toHaveTextContent(/Opens in \d+s/u);
    await goTo(sillsOf(stateOf(game).opens)[2], false);
    waitUntil(game, () => viewOf(game).verdict);
    expect(screen.getByRole('status')).toHaveTextContent('Everyone is off!');
    waitUntil(game, () => !viewOf(game));
    expect(game.getState().hud.station.id).toBe('omote-sando');
  });

  it('the party is carried on from the wrong side, and is told what the display said', async () => {
    const { game, container, goTo } = await open(pushingOut(5));
    expect(container).not.toHaveTextContent('will open');
    await goTo(sillsOf(otherSide(stateOf(game).opens))[2], false);
    waitUntil(game, () => viewOf(game).verdict);
    expect(screen.getByRole('status')).toHaveTextContent('Wrong side!');
    expect(container).toHaveTextContent('will open');
    waitUntil(game, () => !viewOf(game));
    expect(game.getState().notices).toMatchObject([{ event: { kind: 'carriedOn' } }]);
  });
});

it('seats are looked for and given up by their buttons', async () => {
  const game = playing(riding(2));
  await show(
    <>
      <RideDisplay />
      <RideControls />
    </>,
    game,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Look for seats' }));
  await userEvent.click(await screen.findByRole('button', { name: 'Stand' }));
  waitUntil(game, () => !viewOf(game));
  expect(screen.getByRole('button', { name: 'Get off at next stop' })).toBeVisible();
  expect(screen.queryByRole('button', { name: 'Look for seats' })).toBeNull();
});

it('the ask key opens the quiz, but only once the ride has grown long', () => {
  const overlayAfterAsking = (journey) => {
    const game = playing(journey);
    pressButton(game, 'ask');
    return game.getState().overlay;
  };
  expect(overlayAfterAsking(riding(1))).toBeUndefined();
  expect(overlayAfterAsking(rideUntil(riding(1), ({ stop }) => stop.name.ja === '赤坂見附'))).toBe('rideQuiz');
});
