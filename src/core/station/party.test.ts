import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../tests/support/catalogue';
import { miniLevel } from '../../../tests/support/miniLevel';
import { run, start, ticksLater, withScene } from '../../../tests/support/play';
import { checkLevel } from '../level/checkLevel';
import { viewHud } from '../view/hud';

const EVERYONE = ['teen', 'kid', 'gran', 'uncle', 'dj'];
const party = (size, options, changes) => start(miniLevel({ party: EVERYONE.slice(0, size), ...changes }), options);

/** No events, and the first follower as given. */
function calm(journey, meters = {}, distractedUntil = 0) {
  const [first, ...others] = journey.scene.party.followers;
  const followers = [{ ...first, meters: { ...first.meters, ...meters }, distractedUntil }, ...others];
  return withScene(journey, { party: { followers, events: 0, nextEventAt: Infinity } });
}

function eventTicks(from, seconds) {
  const ticks = [];
  for (let journey = from; journey.scene.party.nextEventAt < seconds * 60;) {
    ticks.push(journey.scene.party.nextEventAt);
    journey = ticksLater(withScene(journey, { tick: ticks.at(-1) - 1 }), 1).journey;
  }
  return ticks;
}

describe('the party', () => {
  it('has at most 5 followers', () => {
    expect(party(5).scene.party.followers).toHaveLength(5);
    expect(checkLevel(catalogue, { ...miniLevel(), party: [...EVERYONE, 'teen'] }).faults[0].cause).toMatch(
      /at most 5/,
    );
  });

  it('runs out of food, drink and toilet in 10, 7 and 8 minutes', () => {
    const { meters } = run(calm(party(1)), 'wait 60').scene.party.followers[0];
    expect([meters.food, meters.drink, meters.toilet].map((left) => (100 / (100 - left)).toFixed(3))).toEqual([
      '10.000',
      '7.000',
      '8.000',
    ]);
  });

  it('has a need under 25, and says so once', () => {
    expect(viewHud(calm(party(1), { drink: 25 })).party.followers[0].troubles).toEqual([]);
    const { journey, events } = ticksLater(calm(party(1), { drink: 25 }), 60);
    expect(viewHud(journey).party.followers[0].troubles).toEqual(['drink']);
    expect(events).toMatchObject([{ kind: 'troubled', follower: 'teen', trouble: 'drink', tick: 1 }]);
  });
});

describe('events', () => {
  it.each([1, 3, 5])('come every 45 s ÷ %i followers, ± 30 %%', (size) => {
    const ticks = eventTicks(party(size), 20_000 / size);
    const gaps = ticks.map((tick, i) => ((tick - (ticks[i - 1] ?? 0)) / 60) * size);
    expect(Math.min(...gaps)).toBeGreaterThan(31.4);
    expect(Math.min(...gaps)).toBeLessThan(31.9);
    expect(Math.max(...gaps)).toBeGreaterThan(58.1);
    expect(Math.max(...gaps)).toBeLessThan(58.6);
  });

  it('are more frequent with more followers, and never come with none', () => {
    const counts = [0, 1, 2, 5].map((size) => run(party(size), 'wait 300').scene.party.events);
    expect(counts[0]).toBe(0);
    expect(counts[2]).toBeGreaterThan(counts[1] * 1.5);
    expect(counts[3]).toBeGreaterThan(counts[2] * 2);
  });

  it("follow the run's seed", () => {
    expect(eventTicks(party(2, { seed: 4 }), 200)).toEqual(eventTicks(party(2, { seed: 4 }), 200));
    expect(eventTicks(party(2, { seed: 4 }), 200)).not.toEqual(eventTicks(party(2, { seed: 5 }), 200));
  });

  it('drop a meter to just under 25 or distract for 4 s, and favour the weakness', () => {
    const seen = { food: 0, drink: 0, toilet: 0, distracted: 0 };
    const level = miniLevel({ party: ['teen'] });
    for (let seed = 0; seed < 200; seed++) {
      const before = start(level, { seed });
      const { journey, events } = ticksLater(withScene(before, { tick: before.scene.party.nextEventAt - 1 }), 1);
      const [{ trouble, tick }] = events;
      const [{ meters, distractedUntil }] = journey.scene.party.followers;
      if (trouble === 'distracted') expect(distractedUntil - tick).toBe(240);
      else expect(meters[trouble]).toBe(24);
      seen[trouble]++;
    }
    expect(Math.min(seen.food, seen.toilet, seen.distracted)).toBeGreaterThan(10);
    expect(seen.drink).toBeGreaterThan(2 * Math.max(seen.food, seen.toilet, seen.distracted));
  });
});

describe('a stop', () => {
  it('keeps its own need away for 45 s, while events come as often as before', () => {
    const relieved = run(calm(party(5), { toilet: 10 }), 'goto 1,9; act');
    const troublesAfter = (seconds) =>
      Array.from({ length: 40 }, (_, events) => {
        const tick = relieved.scene.tick + seconds * 60;
        const due = { ...relieved.scene.party, events, nextEventAt: tick };
        return ticksLater(withScene(relieved, { tick, party: due }), 1).events.find(({ kind }) => kind === 'troubled')
          .trouble;
      });
    expect(new Set(troublesAfter(44))).toEqual(new Set(['food', 'drink', 'distracted']));
    expect(troublesAfter(46)).toContain('toilet');
  });
});

describe('slowdowns', () => {
  it.each([
    ['nothing', {}, 0, 1],
    ['a need', { food: 20 }, 0, 0.8],
    ['two needs', { food: 20, drink: 20 }, 0, 0.8],
    ['a distraction', {}, 999, 0.5],
    ['an empty meter', { toilet: 0 }, 0, 0.5],
    ['all at once', { food: 20, toilet: 0 }, 999, 0.5],
  ])('from %s', (_, meters, distractedUntil, pace) => {
    const { scene } = run(calm(party(2), meters, distractedUntil), 'left 7');
    expect((7 * 12) / scene.tick).toBe(pace);
  });
});

describe('facilities', () => {
  const needy = (size, changes) => calm(party(size, {}, changes), { food: 10, drink: 10, toilet: 10 });

  it.each([
    [2, 6],
    [3, 9],
  ])('a toilet takes %i followers %i s and clears that need', (size, seconds) => {
    const before = run(needy(size), 'goto 1,9');
    const after = run(before, 'act');
    expect((after.scene.tick - before.scene.tick) / 60).toBe(seconds);
    expect(after.scene.party.followers[0].meters.toilet).toBe(100);
    expect(viewHud(after).party.followers[0].troubles.toSorted()).toEqual(['drink', 'food']);
  });

  it.each([
    [2, 300],
    [3, 450],
  ])('a kiosk costs %i followers ¥%i and clears hunger and thirst', (size, price) => {
    const after = run(needy(size), 'goto 15,9; act');
    expect(after.scene.wallet.balance).toBe(1840 - price);
    expect(viewHud(after).party.followers[0].troubles).toEqual(['toilet']);
  });

  it('a stop that meets a need outscores going straight on', () => {
    const score = (stop) =>
      run(calm(party(2), { toilet: 20 }), `${stop}; goto 3,6; waittrain; act`).outcome.score.total;
    expect(score('goto 1,9; act')).toBeGreaterThan(score('') + 300);
  });

  it('a kiosk refuses a short card', () => {
    const { journey, events } = ticksLater(run(needy(2, { budget: 459 }), 'goto 15,9'), 300, {
      commands: [{ kind: 'act' }],
    });
    expect(events).toMatchObject([{ kind: 'cardShort', at: 'kiosk', price: 300 }]);
    expect(journey.scene.wallet.balance).toBe(299);
  });

  it('a toilet that is being cleaned says so, in Japanese, and cannot be used', () => {
    const { map } = miniLevel().legs[0];
    const level = miniLevel({ party: ['kid'] }, { map: map.with(9, '#W...W..S......K#'), closed: [[1, 9]] });
    const there = run(start(level), 'goto 1,9');
    expect(viewHud(there).sign.rows[0].ja).toBe('お手洗い 清掃中');
    expect(ticksLater(there, 1, { commands: [{ kind: 'act' }] }).events).toMatchObject([{ reason: 'cleaning' }]);
  });
});
