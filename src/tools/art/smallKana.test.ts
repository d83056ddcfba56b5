import { expect, it } from 'vitest';
import artFile from '../../../resources/generated/art.json';
import { openArt } from '../../core/scenery/art';
import { drawSmallKana } from './smallKana';

it.each(['ゃや', 'ゅゆ', 'ょよ', 'ャヤ', 'ュユ', 'ョヨ', 'ッツ', 'ィイ'])(
  'draws %s at least two rows apart in height',
  (pair) => {
    const art = openArt(artFile);
    const [small, full] = [...pair].map((kana) => {
      const { width, pixels } = art.glyph(kana, 10, 'ink');
      return Math.floor(pixels.findIndex((pixel) => pixel > 0) / width);
    });
    expect(small - full).toBeGreaterThanOrEqual(2);
  },
);

it('says where a drawing is wrong', () => {
  const text = JSON.stringify({ っ: ['#', ...Array(5).fill('.......')] });
  expect(() => drawSmallKana({ path: 'kana.json', text })).toThrow(/kana\.json:1:.*a row is seven of \. and #/u);
});
