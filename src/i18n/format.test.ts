import { expect, it } from 'vitest';
import { joinSentences } from './format';

it('joins sentences with a space, but not in Japanese', () => {
  expect(joinSentences('Wrong way.', false, undefined, 'You are in Ueno.')).toBe('Wrong way. You are in Ueno.');
  expect(joinSentences('反対でした。', '上野です！', '残念。')).toBe('反対でした。上野です！残念。');
});
