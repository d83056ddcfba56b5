import { create } from 'fontkit';
import { expect, it } from 'vitest';
import { openArt } from '../../core/scenery/art';
import { readGlyphs } from '../../core/scenery/glyphs';
import { writeTrueType } from '../../platform/trueType';
import { charactersFor } from './characters';
import { checkCoverage, openFont, traceGlyph } from './pixelFont';

const font = openFont(10);

it('traces a glyph pixel for pixel, its hole included', () => {
  const traced = traceGlyph(font, '口');
  const palette = [{ name: 'ink', hex: '#000000', shadow: 'ink' }];
  const art = openArt({ palette, lineColours: [], sprites: {}, characters: '口', glyphs: { 10: traced, 12: traced } });
  const { width, pixels } = art.glyph('口', 10, 'ink');
  const row = (y) => pixels.slice(y * width, (y + 1) * width).join('');
  expect(width).toBe(10);
  expect(row(4)).toMatch(/^0*10{5,}10+$/);
  expect(row(9)).toBe('0000000000');
});

it('names the file and line of a character that the font lacks', () => {
  const files = [{ path: 'ui.json', text: '駅\n🚃' }];
  expect(() => checkCoverage(font, ['駅', '🚃'], files)).toThrow('ui.json:2: the 10 px font has no "🚃" (U+1F683)');
});

it('holds each character of the content once, escaped or not', () => {
  const characters = charactersFor([{ path: 'a.json', text: '成田\n成\\u65b0' }]);
  expect(characters.filter((character) => /\p{sc=Han}/u.test(character))).toEqual(['成', '新', '田']);
  expect(characters).toEqual(expect.arrayContaining([...' Aåō¥★□']));
});

it('gets the same shapes back from the font that is written from the bitmaps, accents included', () => {
  const characters = [...'駅gÅō の!'];
  const trace = (from) => characters.map((character) => traceGlyph(from, character)).join(' ');
  const glyphs = readGlyphs({ characters: characters.join(''), glyphs: { 10: trace(font) } }, 10);
  const file = writeTrueType({ family: 'Test', size: 10, ascent: 12, descent: 4, emTop: 8, ceiling: 14, glyphs });
  const outlines = create(Buffer.from(file));
  expect(trace({ size: 10, outlines })).toBe(trace(font));
  const top = (from) => from.glyphForCodePoint('Å'.codePointAt(0)).bbox.maxY;
  expect(top(outlines)).toBe(top(font.outlines));
  expect(outlines.hasGlyphForCodePoint('新'.codePointAt(0))).toBe(false);
});
