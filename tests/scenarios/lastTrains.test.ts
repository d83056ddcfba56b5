import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { catalogue } from '../support/catalogue';
import { run, start, ticksLater, withScene } from '../support/play';
import { beginLeg, canGoOn } from '../../src/core/journey/startJourney';
import { clockAt } from '../../src/core/view/clock';
import { viewSign } from '../../src/core/view/sign';
import { checkLastTrains } from '../../src/core/level/checkLastTrains';
import { checkLevel } from '../../src/core/level/checkLevel';
import { callNumber, callsAfter } from '../../src/core/level/timetable';
import { sayTrain } from '../../src/core/level/trains';

const level = catalogue.levels.find(({ id }) => id === '015-last-train');
const outerOf = (journey) => journey.scene.site.timetables.find(({ platform }) => platform.plan.id === 'jy-outer');
const lastRightCall = (journey) => callNumber(outerOf(journey), outerOf(journey).lastFrom);

function withOuter(changes) {
  const [first, ...rest] = level.legs;
  const platforms = first.platforms.map((each) => (each.id === 'jy-outer' ? { ...each, ...changes } : each));
  return { ...level, legs: [{ ...first, platforms }, ...rest] };
}

/** On the outer loop's platform as a call's doors open. */
function atCall(number) {
  const journey = start(level);
  const { tile } = outerOf(journey).platform.doors[0];
  const walk = { ...journey.scene.walk, trail: journey.scene.walk.trail.map(() => tile) };
  return withScene(journey, { walk, tick: callNumber(outerOf(journey), number).opens });
}

describe('the end of the day', () => {
  it('marks the last trains, and runs only empty ones after them', () => {
    const outer = outerOf(start(level));
    const shown = [0, 1, 2, 3, 40].map((later) => sayTrain(callNumber(outer, outer.lastFrom + later).train));
    expect(shown).toEqual([
      '最終 各駅停車 池袋止まり',
      '最終 各駅停車 大崎止まり',
      '終電 各駅停車 品川止まり',
      '回送 本日の運転は終了しました',
      '回送 本日の運転は終了しました',
    ]);
  });

  it('lists the last trains on the board from the start', () => {
    const outer = outerOf(start(level));
    expect(callsAfter(outer, callNumber(outer, 0)).map(({ number }) => number - outer.lastFrom)).toEqual([0, 1, 2]);
  });

  it('shuffles the earlier trains by the seed, but never moves the last right one', () => {
    const journeys = [1, 2, 3, 4].map((seed) => start(level, { seed }));
    expect(new Set(journeys.map((each) => outerOf(each).trains.map(sayTrain).join())).size).toBeGreaterThan(1);
    expect(new Set(journeys.map((each) => lastRightCall(each).closes)).size).toBe(1);
    for (const each of journeys) expect([...each.scene.site.rightTrains]).toEqual([lastRightCall(each).train]);
  });

  it.each([
    ['in the square', start(level)],
    ['on the platform', atCall(outerOf(start(level)).lastFrom)],
  ])('is lost as the last right train leaves, with the party %s', (_, journey) => {
    const early = withScene(journey, { tick: lastRightCall(journey).opens });
    const dwell = outerOf(journey).dwell;
    expect(ticksLater(early, dwell - 2).journey.outcome).toBeUndefined();
    expect(ticksLater(early, dwell).journey.outcome.reason).toBe('lastTrainGone');
  });

  it('is lost on a train that ends short, since nothing runs on from there', () => {
    expect(run(atCall(0), 'act').outcome).toMatchObject({ reason: 'endsShort', wentTo: 'osaki' });
  });

  it('carries the party off on the last right train', () => {
    const boarded = run(atCall(outerOf(start(level)).lastFrom), 'act');
    expect([boarded.outcome, boarded.scene.kind]).toEqual([undefined, 'ride']);
  });

  it('strands a party that gets off early, and offers no retry from there', () => {
    const journey = start(level);
    const { run: train } = lastRightCall(journey).train;
    const by = train.ahead.find(({ station }) => station === 'meguro');
    const legs = [{ run: train, from: 'shimbashi', to: 'meguro', minutes: by.minutes }];
    const arrival = { station: 'meguro', course: { legs, minutes: by.minutes }, tick: 0, by };
    const stranded = ticksLater(beginLeg(journey.itinerary, { ...journey.legStart, arrival }), 1).journey;
    expect(stranded.outcome.reason).toBe('lastTrainGone');
    expect(canGoOn(stranded)).toBe(false);
  });

  it('shows the mark on the platform', () => {
    const journey = atCall(outerOf(start(level)).lastFrom);
    expect(viewSign(journey.itinerary, journey.scene).rows[1]).toMatchObject({
      ja: '最終 各駅停車 池袋止まり',
      time: '0:19',
    });
  });

  it.each(['en', 'sv', 'ja'])('is told truly by the briefing in %s', (language) => {
    const { brief } = JSON.parse(readFileSync(`resources/text/${language}/levels.json`, 'utf8'))[level.id];
    for (const seed of [1, 2, 3]) {
      const journey = start(level, { seed });
      const { closes } = lastRightCall(journey);
      expect(brief).toContain(clockAt(journey.itinerary, closes));
      expect(Math.round(closes / 3600)).toBe(5);
    }
  });
});

describe('the check of last trains', () => {
  it('passes the level as it is', () => expect(checkLastTrains(catalogue, level)).toEqual([]));

  it.each([
    ['leaves too soon', { trains: [{ endsAt: 'osaki' }] }, /leaves after 70 seconds.*must wait for/],
    ['may be shuffled forward', { trains: [{}], lastTrains: [{ endsAt: 'osaki' }] }, /none of the "lastTrains"/],
  ])('refuses a right train that %s', (_, changes, cause) => {
    expect(checkLastTrains(catalogue, withOuter(changes))[0].cause).toMatch(cause);
  });

  it('names a last train that could not run', () => {
    const [fault] = checkLevel(catalogue, withOuter({ lastTrains: [{ endsAt: 'asakusa' }] })).faults;
    expect(fault.path).toEqual(['legs', 0, 'platforms', 1, 'lastTrains', 0]);
  });
});
