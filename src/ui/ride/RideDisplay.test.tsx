import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describe, expect, it } from 'vitest';
import { atNextStop, onAdvisedTrain, trip } from '../../../storybook/stories/map/journeys';
import { rideUntil, riding } from '../../../storybook/stories/ride/rides';
import { catalogue, playing } from '../../../storybook/support/fixtures';
import { DEVICES, plugIn } from '../../app/devices.fixture';
import { show } from '../map/show.fixture';
import { useGame } from '../stores';
import { RideControls } from './RideControls';
import { RideDisplay } from './RideDisplay';

function Aboard() {
  const isRiding = useGame(({ hud }) => hud.ride !== undefined);
  return (
    <>
      <RideDisplay />
      {isRiding && <RideControls />}
    </>
  );
}

const toMitaka = (difficulty) => onAdvisedTrain(trip(catalogue, 'shinjuku', 'mitaka', { difficulty }));

describe.each(DEVICES)('the right stop, by %s', (device) => {
  it.each([
    ['is won by getting off at it', '三鷹', { station: { id: 'mitaka' } }],
    ['is lost by getting off before it', '中野', { station: { id: 'nakano' } }],
  ])('%s', async (_name, stop, after) => {
    const game = playing(rideUntil(toMitaka(1), (ride) => ride.stop.name.ja === stop));
    await show(<Aboard />, game);
    const { press, choose } = plugIn(game, device);
    await (device === 'touch' ? choose(screen.getByRole('button', { name: 'Get off at next stop' })) : press('act'));
    act(() => {
      while (game.getState().hud.ride) game.getState().advance(0.1, { held: undefined, fastForward: false });
    });
    expect(game.getState().hud).toMatchObject(after);
    expect(game.getState().journey.advice?.to).toBe(stop === '三鷹' ? undefined : 'mitaka');
  });
});

describe('the display over the doors', () => {
  it('lets the party get ready to get off, and change its mind', async () => {
    const game = playing(toMitaka(1));
    await show(<Aboard />, game);
    await userEvent.click(screen.getByRole('button', { name: 'Get off at next stop' }));
    expect(game.getState().hud.ride.gettingOff).toBe(true);
    await userEvent.click(screen.getByRole('button', { name: 'Getting off next', pressed: true }));
    expect(game.getState().hud.ride.gettingOff).toBe(false);
  });

  it('counts down at a stop, and gets off at once there', async () => {
    const game = playing(atNextStop(toMitaka(1)));
    const { container } = await show(<Aboard />, game);
    expect(screen.getByRole('timer')).toHaveTextContent('Doors close in 4s');
    await userEvent.click(screen.getByRole('button', { name: 'Get off here' }));
    expect(game.getState().hud.station.id).toBe('nakano');
    expect(container).toBeEmptyDOMElement();
  });

  it('tells on its strip which stations are passed', async () => {
    await show(<RideDisplay />, playing(toMitaka(2)));
    expect(screen.getByText('高円寺').closest('li')).toHaveTextContent('no stop');
  });

  it('is only a ticker on a hard ride, which spells the stop out and translates nothing', async () => {
    const inKana = rideUntil(toMitaka(5), ({ announcement }) => announcement.ja.endsWith('なかの'));
    const { container } = await show(<RideDisplay />, playing(inKana));
    expect(screen.getByText('なかの')).toHaveAttribute('lang', 'ja');
    expect(screen.queryByRole('list')).toBeNull();
    expect(container).not.toHaveTextContent(/Nakano|中野|JC06/u);
  });

  it('offers the quiz once the ride has grown long', async () => {
    const game = playing(rideUntil(riding(1), ({ stop }) => stop.name.ja === '赤坂見附'));
    await show(<Aboard />, game);
    await userEvent.click(screen.getByRole('button', { name: 'Melody quiz' }));
    expect(game.getState().overlay).toBe('rideQuiz');
  });
});
