import { expect, it } from 'vitest';
import { createNoticeBoard } from './noticeBoard';

it("tells of the party's troubles at most twice a minute, and of all else at once", () => {
  const board = createNoticeBoard();
  const thirsty = { kind: 'troubled', follower: 'teen', trouble: 'drink' };
  const toldAfter = (seconds, events) => board.post(board.age([], seconds), events).map(({ event }) => event.kind);
  expect(toldAfter(0, [thirsty])).toEqual(['troubled']);
  expect(toldAfter(9, [thirsty, { kind: 'batteryLow' }])).toEqual(['batteryLow']);
  expect(toldAfter(21, [thirsty])).toEqual(['troubled']);
});
