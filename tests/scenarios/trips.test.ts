import { describe, expect, it } from 'vitest';
import { takeSeat } from '../../src/bots/playCarriage';
import { stream } from '../../src/core/base/random';
import { goOnAfterLoss, startJourney } from '../../src/core/journey/startJourney';
import { tripItinerary } from '../../src/core/journey/tripItinerary';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { callAt, trainPose } from '../../src/core/level/timetable';
import { sayTrain } from '../../src/core/level/trains';
import { timetableHere } from '../../src/core/station/state';
import { viewHud } from '../../src/core/view/hud';
import { viewResult } from '../../src/core/view/result';
import { onAdvisedTrain } from '../../storybook/stories/map/journeys';
import { catalogue } from '../support/catalogue';
import { command, run, ticksLater, withScene } from '../support/play';

const trip = (from, to, options = {}) =>
  startJourney(tripItinerary(catalogue, from, to, { seed: 1, ...options }), NO_KNOWLEDGE);
const goTo = (journey, { x, y }) => run(journey, `goto ${x},${y}`);

function board(from, line, heading, fits = (train) => train.run) {
  const timetable = from.scene.site.timetables.find(({ bound }) => bound.line === line && bound.heading === heading);
  let journey = run(goTo(from, timetable.platform.doors[0].tile), 'waittrain');
  while (!fits(callAt(timetable, journey.scene.tick).train))
    journey = run(journey, `wait ${timetable.dwell / 60}; waittrain`);
  return run(journey, 'act');
}

function rideTo(from, station) {
  let journey = run(from, 'waittrain');
  while (!journey.outcome && journey.scene.run.ahead[journey.scene.stop].station !== station)
    journey = run(journey, 'wait 4; waittrain');
  return run(journey, 'act');
}

function leave(journey, to) {
  return run(goTo(journey, journey.scene.site.layout.exits.find(({ plan }) => plan.to === to).tiles[0]), 'act');
}

const legsOf = ({ course }) =>
  course.legs.map(({ run: train, from, to }) => `${train?.from.line ?? 'walk'} ${from}>${to}`);

describe('a trip', () => {
  it('is station, ride, transfer, ride and exit, and each operator takes its fare', () => {
    const atKanda = rideTo(board(trip('yurakucho', 'suehirocho'), 'JY', 'forward'), 'kanda');
    const arrived = leave(rideTo(board(atKanda, 'G', 'forward'), 'suehirocho'));
    expect(legsOf(arrived)).toEqual(['JY yurakucho>kanda', 'G kanda>suehirocho']);
    expect(viewResult(arrived)).toMatchObject({
      outcome: { reason: 'arrived', stars: 3 },
      gatePassages: 4,
      balance: 2000 - 155 - 178,
    });
  });

  it('pays the lowest fare on the way in and the rest on the way out', () => {
    const riding = board(trip('shibuya', 'asakusa'), 'G', 'forward');
    expect(riding.scene.wallet.balance).toBe(2000 - 178);
    expect(leave(rideTo(riding, 'asakusa')).scene.wallet.balance).toBe(2000 - 252);
  });

  it('can change on foot to a station of another name', () => {
    const onFoot = leave(rideTo(board(trip('ebisu', 'nogizaka'), 'JY', 'backward'), 'harajuku'), 'meiji-jingumae');
    expect(legsOf(onFoot)).toEqual(['JY ebisu>harajuku', 'walk harajuku>meiji-jingumae']);
    expect(viewHud(onFoot).station.id).toBe('meiji-jingumae');
  });

  it('has a par that allows for the longest walk of any valid route, even when another leaves from underfoot', () => {
    const riding = board(trip('akebonobashi', 'asakusabashi'), 'S', 'forward');
    const atIchigaya = rideTo(riding, 'ichigaya');
    expect(atIchigaya.parSec - riding.parSec).toBeGreaterThan(30);
  });

  it('begins a leg as the train that brought the party pulls out, and says to find an exit at the last', () => {
    const arrived = rideTo(
      board(
        trip('gaiemmae', 'toranomon', { difficulty: 4, seed: 3 }),
        'G',
        'forward',
        (train) => train.type === '各駅停車' && train.destination.endsWith('行き'),
      ),
      'toranomon',
    );
    const { scene } = run(arrived, 'wait 0.2');
    expect(trainPose(timetableHere(scene), scene.tick, 180)).toMatchObject({ offset: 0, doorsOpen: false });
    expect(viewHud(arrived).goal.advice).toEqual({ kind: 'exit' });
  });

  it('cannot be ended by any exit but those of the goal', () => {
    expect(leave(trip('gaiemmae', 'ginza')).outcome).toBeUndefined();
  });

  it('is lost by riding the wrong way, and shows where the train went', () => {
    const { outcome } = viewResult(board(trip('gaiemmae', 'kyobashi'), 'G', 'backward'));
    expect(outcome).toMatchObject({ reason: 'wrongDirection', wentTo: { id: 'shibuya' }, canGoOn: false });
    expect(outcome.boarded.train.ja).toContain('渋谷行き');
    expect(outcome.rightSign.ja).toContain('浅草方面');
  });

  it('costs only time for one stop too many on a long trip, and is lost by going much too far', () => {
    const riding = board(trip('shibuya', 'inaricho'), 'G', 'forward');
    const back = leave(rideTo(board(rideTo(riding, 'tawaramachi'), 'G', 'backward'), 'inaricho'));
    expect(back.outcome.kind).toBe('won');
    expect(back.outcome.countedSec).toBeGreaterThan(leave(rideTo(riding, 'inaricho')).outcome.countedSec);
    expect(rideTo(board(trip('shibuya', 'gaiemmae'), 'G', 'forward'), 'ginza').outcome.reason).toBe('tooFar');
  });

  it('goes on from the start of the lost leg, for one star', () => {
    const atKanda = rideTo(board(trip('yurakucho', 'suehirocho'), 'JY', 'forward'), 'kanda');
    const lost = board(atKanda, 'G', 'backward');
    const resumed = goOnAfterLoss(lost, lost.scene.knowledge);
    expect(resumed.scene.wallet).toEqual(atKanda.scene.wallet);
    expect(leave(rideTo(board(resumed, 'G', 'forward'), 'suehirocho')).outcome.stars).toBe(1);
  });

  it('names the next train in list mode only, and scores more without it', () => {
    const finish = (mode) =>
      leave(rideTo(board(trip('gaiemmae', 'toranomon', { mode }), 'G', 'forward'), 'toranomon')).outcome.score.total;
    expect(viewHud(trip('gaiemmae', 'toranomon', { mode: 'list' })).goal.advice).toMatchObject({
      line: { id: 'G' },
      getOff: { id: 'toranomon' },
      getOffNumber: 'G07',
    });
    expect(viewHud(trip('gaiemmae', 'toranomon', { mode: 'signs' })).goal.advice).toBeUndefined();
    expect(finish('signs')).toBeGreaterThan(finish('list'));
  });

  it('on a holiday loses Koenji to the rapid train, which stops there on a weekday', () => {
    const rapid = (day) => board(trip('nakano', 'koenji', { day }), 'JC', 'forward', (train) => train.type === '快速');
    expect(rapid('weekday').outcome).toBeUndefined();
    expect(rapid('holiday').outcome).toMatchObject({ kind: 'lost', reason: 'doesNotStop' });
  });

  it('announces each stop, and puts everyone off at the last', () => {
    const riding = board(trip('tawaramachi', 'asakusa'), 'G', 'forward');
    const said = [0, 3, 4].map((seconds) => viewHud(run(riding, `wait ${seconds}`)).ride.announcement.ja);
    expect(said).toEqual(['つぎは浅草 終点', 'まもなく浅草 終点', 'ただいま浅草 終点']);
    expect(viewHud(run(riding, 'wait 10')).station.id).toBe('asakusa');
  });
});

describe('a ride', () => {
  const riding = (difficulty, to = 'asakusa', from = 'shibuya') =>
    onAdvisedTrain(trip(from, to, { difficulty, mode: 'list' }));
  const until = (from, isDone) => {
    let journey = from;
    while (!journey.outcome && !isDone(journey.scene)) journey = ticksLater(journey, 1).journey;
    return journey;
  };
  const played = (journey) => until(journey, ({ game }) => !game);

  function seated(from) {
    let journey = command(from, { kind: 'guess' });
    while (journey.scene.game) {
      const order = takeSeat(catalogue.lexicon, viewHud(journey).ride.game, () => true);
      journey = ticksLater(journey, 5, { commands: order ? [order] : [] }).journey;
    }
    return journey;
  }

  it('offers seats once, until the train leaves its first stop, and waits while they are looked for', () => {
    const offers = (journey) => viewHud(journey).ride.offersSeats;
    const first = riding(1);
    expect([0, 5, 8].map((seconds) => offers(run(first, `wait ${seconds}`)))).toEqual([true, true, false]);
    const after = played(command(first, { kind: 'guess' }));
    expect(offers(after)).toBe(false);
    expect(after.scene.tick).toBeGreaterThan(first.scene.tick + 300);
    expect(after.scene.until - after.scene.tick).toBe(first.scene.until - first.scene.tick);
    expect(after.scene.tick - after.scene.tally.waited).toBe(first.scene.tick - first.scene.tally.waited);
  });

  it('rests a party that sits, and tires one that stands', () => {
    const first = riding(1);
    const followers = first.scene.party.followers.map((each) => ({
      ...each,
      meters: { food: 50, drink: 50, toilet: 50 },
    }));
    const weary = withScene(first, { party: { ...first.scene.party, followers } });
    const [sat, stood] = [seated(weary), weary].map((journey) => rideTo(journey, 'ginza').scene);
    expect([sat.tally.stopsStood, stood.tally.stopsStood]).toEqual([0, 8]);
    expect(sat.party.followers[0].meters.food).toBeGreaterThan(stood.party.followers[0].meters.food + 5);
  });

  it('is never crowded at difficulty 1, sometimes at 2, and always from 3', () => {
    const crowded = (difficulty) =>
      new Set(
        [1, 2, 3, 4, 5, 6].map(
          (seed) => onAdvisedTrain(trip('shibuya', 'ginza', { difficulty, seed, mode: 'list' })).scene.isCrowded,
        ),
      );
    expect([1, 2, 3].map(crowded)).toEqual([new Set([false]), new Set([false, true]), new Set([true])]);
  });

  it('carries a party that does not reach the doors on to the next stop, from where it can come back', () => {
    const pushing = until(command(riding(3), { kind: 'act' }), ({ game }) => game);
    const carried = played(pushing);
    expect(carried).toMatchObject({ outcome: undefined, scene: { phase: 'moving', stop: 1, gettingOff: false } });
    expect(viewHud(run(carried, 'act')).station.id).toBe('gaiemmae');
  });

  it('judges being carried on as it judges staying on', () => {
    const first = riding(3, 'omote-sando');
    let carried = first;
    while (!carried.outcome) carried = played(until(command(carried, { kind: 'act' }), ({ game }) => game));
    expect(carried.outcome).toMatchObject({ reason: 'tooFar', wentTo: until(first, () => false).outcome.wentTo });
    expect(viewResult(carried).outcome).toMatchObject({ cause: 'missedDoors', boarded: undefined });
    expect(viewResult(until(first, () => false)).outcome.cause).toBe('tooFar');
  });

  it('has the same push for the doors for a party that waits to see the name boards', () => {
    const late = command(run(riding(4), 'waittrain'), { kind: 'act' });
    expect(viewHud(late).ride.game).toMatchObject({ kind: 'getOff', shownSide: undefined });
    expect(viewHud(run(riding(4), 'waittrain; act')).station.id).toBe('omote-sando');
  });

  it('lets everyone off at the terminus, however crowded', () => {
    expect(viewHud(run(riding(5, 'asakusa', 'tawaramachi'), 'wait 11')).station.id).toBe('asakusa');
  });
});

describe('the trains of a trip', () => {
  const stations = [...catalogue.network.stations.keys()];
  const starts = (difficulty) =>
    Array.from({ length: 40 }, (_, seed) => {
      const [from, to] = stream('trips', seed).shuffle(stations);
      return trip(from, to, { seed, difficulty });
    });

  it('are all in service on an easy one', () => {
    for (const { scene } of starts(2))
      for (const { trains } of scene.site.timetables) expect(trains.every((train) => train.run)).toBe(true);
  });

  it('include, on a hard one, a way on and a train that names the right places but is wrong', () => {
    for (const { scene } of starts(5)) {
      const { timetables, rightTrains, wayOn } = scene.site;
      expect(wayOn.costs.some((cost) => cost === 0)).toBe(true);
      for (const { trains } of timetables.filter((each) => each.trains.some((train) => rightTrains.has(train)))) {
        const lures = trains.filter((train) => !rightTrains.has(train) && train.destination !== '');
        expect(lures.length, trains.map(sayTrain).join(' / ')).toBeGreaterThan(0);
      }
    }
  });
});
