import { expect, it } from 'vitest';
import { catalogue } from '../../../tests/support/catalogue';
import { miniLevel } from '../../../tests/support/miniLevel';
import { checkLevel } from './checkLevel';

const faultsWith = (word) => checkLevel(catalogue, { ...miniLevel(), words: ['番線', '方面', word] }).faults;

it.each([
  ['a sign', 'のりば'],
  ['a label', 'お手洗い'],
  ['a platform', '内回り'],
  ['a train', '各駅停車'],
])('takes a core word that stands on %s', (_, word) => expect(faultsWith(word)).toEqual([]));

it.each([
  ['鍋蓋', '"鍋蓋" is not in the dictionary'],
  ['渋谷', '"渋谷" is a name, not a word of the dictionary'],
  ['乗り場', 'the dictionary spells "乗り場" as "のりば"'],
  ['方面', '"方面" is listed twice'],
  ['終電', 'no sign, counter or train of this level shows "終電"'],
])('refuses the core word %s', (word, cause) => expect(faultsWith(word)).toEqual([{ path: ['words', 2], cause }]));
