import { describe, expect, it } from 'vitest';
import { commandJourney } from '../../src/core/journey/stepJourney';
import { newProfile } from '../../src/core/progress/profile';
import { recordJourney } from '../../src/core/progress/recordJourney';
import { viewResult } from '../../src/core/view/result';
import { miniLevel, withTiles } from '../support/miniLevel';
import { command, run, start, ticksLater, withScene } from '../support/play';

const WIN = 'goto 3,6; waittrain; act';
const PAIR = { party: ['teen', 'gran'] };
const scoreAfter = (script, level = {}, options = {}) =>
  run(start(miniLevel(level), options), `${script}; ${WIN}`).outcome.score;

/** The parts in which the second run differs from the first, and by how much. */
function changes({ parts: before }, { parts: after }) {
  return Object.fromEntries(
    Object.keys(after).flatMap((part) => (after[part] === before[part] ? [] : [[part, after[part] - before[part]]])),
  );
}

describe('the score', () => {
  const plain = scoreAfter('');

  it('is the sum of its parts', () => {
    expect(plain.total).toBe(Object.values(plain.parts).reduce((sum, part) => sum + part));
    expect(plain.parts.arrival).toBe(1000);
  });

  it('falls with time', () => {
    const slow = changes(plain, scoreAfter('wait 5'));
    expect(Object.keys(slow)).toEqual(['time']);
    expect(slow.time).toBeLessThan(-50);
  });

  it('falls with money spent', () => {
    expect(changes(plain, scoreAfter('', { fare: 1160 }))).toEqual({ money: -60 });
  });

  it('falls with each top-up but one that the level forces', () => {
    const map = withTiles({ '5,9': 'F' });
    const presses = ['のりこし精算機', 'card', 'チャージ', '1000', 'money:1000'].map((button) => ({
      kind: 'press',
      button,
    }));
    const atMachine = run(start(miniLevel({}, { map })), 'goto 5,9; act');
    const toppedUp = command(atMachine, ...[...presses, { kind: 'cancel' }].map((input) => ({ kind: 'play', input })));
    expect(run(toppedUp, WIN).outcome.score.parts).toMatchObject({ topUps: -40, money: plain.parts.money });

    const forced = run(
      start(miniLevel({ budget: 100 }, { map: withTiles({ '2,12': '#', '2,13': 'C' }) })),
      'goto 2,13; act',
    );
    const paid = command(
      forced,
      ...[...presses.slice(1), { kind: 'cancel' }].map((input) => ({ kind: 'play', input })),
    );
    const { scene, outcome } = run(paid, WIN);
    expect([scene.tally.topUps, outcome.score.parts.topUps]).toEqual([1, 0]);
  });

  it('is higher by signs than by list', () => {
    expect(changes(scoreAfter('', {}, { mode: 'list' }), plain)).toEqual({ mode: 300 });
  });

  it('falls with a loan', () => {
    expect(changes(plain, scoreAfter('up 3; act', { budget: 0, profile: { cash: 0 } })).loans).toBe(-400);
  });

  it('rises with the meters at the finish, by more than the stops cost', () => {
    const ignored = scoreAfter('wait 100', { ...PAIR, parSec: 150 });
    const tended = scoreAfter('wait 100; goto 15,9; act; goto 1,9; act', { ...PAIR, parSec: 150 });
    expect(changes(ignored, tended).party).toBeGreaterThan(200);
    expect(tended.total).toBeGreaterThan(ignored.total);
  });

  it.each([1, 2, 3, 4, 5])('is higher for reading than for asking, at difficulty %i', (difficulty) => {
    const [read, asked] = ['right 2', 'right 2; help'].map((script) => scoreAfter(script, { difficulty }));
    expect(read.total).toBeGreaterThan(asked.total);
    expect(changes(read, asked).reading).toBe(difficulty >= 3 ? -300 : undefined);
  });

  it('takes no quiz that was never offered', () => {
    const { journey } = commandJourney(start(), { kind: 'finishQuiz', cards: 3, isWinner: true });
    expect(run(journey, WIN).outcome.score.parts.quiz).toBe(0);
  });
});

describe('debuffs', () => {
  const profile = newProfile(1);
  const caughtBy = (journey, before = profile) => recordJourney(before, journey).profile.debuffs;
  const bargain = (seed) => run(start(miniLevel(PAIR, { bargains: [[15, 9]] }), { seed }), 'goto 15,9; act');

  it('come from an empty food meter, with a warning at the time and the cause on the result screen', () => {
    const { journey, events } = ticksLater(start(miniLevel(PAIR)), 10 * 60 * 60);
    expect(events.filter(({ kind }) => kind === 'ailing')).toMatchObject([{ debuff: 'hunger' }]);
    expect(viewResult(run(journey, WIN)).debuffs).toEqual([{ id: 'hunger', levelsLeft: 1 }]);
  });

  it('come from a very long walk', () => {
    expect(caughtBy(run(start(), `${'left 7; right 7;'.repeat(50)} ${WIN}`))).toEqual([
      { id: 'soreFeet', levelsLeft: 3 },
    ]);
  });

  it('come from about half of the half-price kiosks', () => {
    const meals = Array.from({ length: 40 }, (_, seed) => bargain(seed));
    expect(meals[0].scene.wallet.balance).toBe(1840 - 150);
    const spoiled = meals.filter(({ scene }) => scene.tally.spoiledMeals > 0);
    expect(Math.abs(spoiled.length - 20)).toBeLessThan(8);
    expect(caughtBy(run(spoiled[0], WIN))).toEqual([{ id: 'foodPoisoning', levelsLeft: 4 }]);
  });

  it('count down from win to win', () => {
    const won = run(start(), WIN);
    let now = { ...profile, debuffs: [{ id: 'foodPoisoning', levelsLeft: 4 }] };
    const left = [1, 2, 3, 4].map(() => (now = recordJourney(now, won).profile).debuffs[0]?.levelsLeft);
    expect(left).toEqual([3, 2, 1, undefined]);
  });

  it('are neither added nor counted down by a lost attempt', () => {
    const weary = withScene(start(), { tally: { ...start().scene.tally, steps: 5000, wentHungry: 1 } });
    const debuffs = [{ id: 'tiredness', levelsLeft: 2 }];
    expect(caughtBy(run(weary, 'goto 13,6; waittrain; act'), { ...profile, debuffs })).toEqual(debuffs);
  });
});
