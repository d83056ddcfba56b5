import { expect, it } from 'vitest';
import { catalogue } from '../../../tests/support/catalogue';
import { run, start, withScene } from '../../../tests/support/play';
import { viewLesson } from './lesson';

const level = (id) => catalogue.levels.find((each) => each.id === id);

it('says that the list is gone, in sign mode only', () => {
  const inMode = (mode) => viewLesson(start(level('002-shinjuku'), { mode }));
  expect([inMode('signs'), inMode('list')]).toEqual(['signsOnly', undefined]);
});

it('speaks only of the first need, until it has been met', () => {
  let journey = start(level('002-shinjuku'), { mode: 'list' });
  while (!viewLesson(journey) && journey.scene.tick < 7200) journey = run(journey, 'wait 1');
  expect(viewLesson(journey)).toBe('needs');
  expect(viewLesson(withScene(journey, { tally: { ...journey.scene.tally, needsMet: 1 } }))).toBeUndefined();
  const { party } = journey.scene;
  const followers = party.followers.map((each) => ({ ...each, meters: { ...each.meters, food: 10 } }));
  expect(viewLesson(withScene(journey, { party: { ...party, followers } }))).toBeUndefined();
});

it('coaches the first ride until the party means to get off', () => {
  const waiting = start(level('005-asakusa'));
  const { timetables, rightTrains } = waiting.scene.site;
  const { platform } = timetables.find(({ trains }) => trains.every((train) => rightTrains.has(train)));
  const { x, y } = platform.doors[1].tile;
  const riding = run(waiting, `goto ${x},${y}; waittrain; act; wait 1`);
  expect(viewLesson(riding)).toBe('ride');
  expect(viewLesson(withScene(riding, { gettingOff: true }))).toBeUndefined();
});
