import type { Direction } from '../base/grid';
import { hash } from '../base/random';
import { ticks } from '../base/units';
import { say } from '../language/phrases';
import type { Lexicon } from '../language/types';
import { METERS } from '../level/companions';
import type { Input } from '../minigames/contract';
import { areDoorsOpen, getOffGame } from '../minigames/getOff/getOffGame';
import { pullAway } from '../minigames/rightStop/trainRide';
import { seatGame, type SeatResult } from '../minigames/seat/seatGame';
import { FULL_METER, type Command, type Emit, type Follower } from '../station/state';
import { getOff, stayOn } from './changeScene';
import { changeRide, type CarriageGame, type Ride } from './ride';
import type { Journey } from './state';
import { withScene } from './withScene';

export function startSeatGame(lexicon: Lexicon, ride: Ride): Ride {
  const { rules, difficulty, party, seed } = ride;
  const followers = party.followers.map(({ id }) => id);
  const state = seatGame.start({ rules, difficulty, followers, prioritySign: say(lexicon, 'prioritySeats') }, seed);
  return { ...ride, game: { kind: 'seat', state } };
}

export function startGetOffGame(ride: Ride, isLate: boolean): Ride {
  const { rules, difficulty, party, seed, stop } = ride;
  const state = getOffGame.start({ rules, difficulty, followers: party.followers.length }, hash(seed, stop));
  return { ...ride, game: { kind: 'getOff', state, isLate } };
}

/** A carriage is steered like a station. The key that begins a game also gives it up. */
function inputOf(command: Command): Input | undefined {
  switch (command.kind) {
    case 'step':
    case 'walkTo':
    case 'act':
      return command;
    case 'guess':
      return { kind: 'cancel' };
    case 'play':
      return command.input;
    default:
      return undefined;
  }
}

export function commandGame(game: CarriageGame, command: Command): CarriageGame {
  const input = inputOf(command);
  if (!input) return game;
  return game.kind === 'seat'
    ? { ...game, state: seatGame.input(game.state, input) }
    : { ...game, state: getOffGame.input(game.state, input) };
}

function rested(follower: Follower, amount: number): Follower {
  const meters = { ...follower.meters };
  for (const meter of METERS) meters[meter] = Math.min(FULL_METER, meters[meter] + amount);
  return { ...follower, meters };
}

function takeSeats(ride: Ride, seats: SeatResult): Ride {
  const followers = ride.party.followers.map((follower) =>
    seats.seated.includes(follower.id) ? rested(follower, ride.rules.seats.restEach) : follower,
  );
  return { ...ride, game: undefined, seats, party: { ...ride.party, followers } };
}

/** One tick of the journey's clock, for which the train's waits. */
export function tickGame(
  journey: Journey,
  before: Ride,
  game: CarriageGame,
  held: Direction | undefined,
  emit: Emit,
): Journey {
  const ride = changeRide(before, {
    tick: ticks(before.tick + 1),
    from: ticks(before.from + 1),
    until: ticks(before.until + 1),
  });
  if (game.kind === 'seat') {
    const state = seatGame.tick(game.state, held);
    const seats = seatGame.result(state);
    if (seats?.isWon) emit({ kind: 'seated' });
    return withScene(journey, seats ? takeSeats(ride, seats) : changeRide(ride, { game: { ...game, state } }));
  }
  const state = getOffGame.tick(game.state, held);
  if (areDoorsOpen(state) && !areDoorsOpen(game.state)) emit({ kind: 'doorsOpened' });
  const result = getOffGame.result(state);
  if (!result) return withScene(journey, changeRide(ride, { game: { ...game, state } }));
  if (result.isWon) return getOff(journey, ride);
  emit({ kind: 'carriedOn' });
  // Whoever sat has stood up to get off, and the seats are gone.
  const seats = { isWon: false, seated: [] };
  const onward = stayOn(journey, ride, { ...ride, ...pullAway(ride, ride.stop), game: undefined, seats });
  if (onward.outcome?.kind !== 'lost' || state.ended?.verdict === 'stayedOn') return onward;
  return { ...onward, outcome: { ...onward.outcome, boarded: undefined, missedDoors: true } };
}
