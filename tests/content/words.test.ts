import { describe, expect, it } from 'vitest';
import { busWorld } from '../../src/core/bus/busWorld';
import { buildLayout } from '../../src/core/level/buildLayout';
import { wordsShownIn } from '../../src/core/level/checkWords';
import { disruptionsOf, hasInterior } from '../../src/core/level/legs';
import { withNotice } from '../../src/core/level/variants';
import { catalogue } from '../support/catalogue';
import { wordsOf } from './storyWords';

const { levels } = catalogue;
const main = levels.filter(({ kind }) => kind === 'main');
const side = levels.filter(({ kind }) => kind === 'side');
const coreOf = (some) => some.flatMap(({ words }) => words);

function shownIn(level) {
  const world = level.bus ? busWorld(catalogue, level) : catalogue;
  const plans = level.legs.filter(hasInterior).map((leg) => withNotice(leg, disruptionsOf(level)[0]));
  return wordsShownIn(
    world,
    level,
    plans.map((plan) => buildLayout(world, plan).layout),
  );
}

/** What the story's outline says must be read. 都営 and メトロ are names, and 精算 is taught as 精算機. */
const OUTLINE = `出口 改札 鉄道 番線 方面 残高 不足 チャージ 地下鉄 のりかえ 内回り 外回り 運賃 東口 西口 中央 各駅停車 快速 平日
  土休日 通過 精算機 女性専用車 号車 のりば 系統 経由 次 止まります 遅延 運転見合わせ 振替輸送 終電 回送 止まり 直通 行き 快特`;

/** Any station has toilets, machines, platforms and trains, and the first two levels cannot help bringing their words. */
const MOST_FIRST_MET = { '001-airport': 17, '002-shinjuku': 11 };

describe('the core words', () => {
  it('are 5 to 8 in a main level and 3 to 8 in a side level, about 120 in all', () => {
    const without = (some, least) => some.filter(({ words = [] }) => words.length < least || words.length > 8);
    expect([...without(main, 5), ...without(side, 3)].map(({ id }) => id)).toEqual([]);
    expect(Math.abs(coreOf(levels).length - 120)).toBeLessThanOrEqual(10);
  });

  it('are each new in their level', () => {
    expect(coreOf(levels).filter((word, index, all) => all.indexOf(word) < index)).toEqual([]);
  });

  it.each(main.slice(0, -1))('of $id each come back in a later main level', (level) => {
    const later = main.slice(main.indexOf(level) + 1).flatMap(shownIn);
    expect(level.words.filter((word) => !later.includes(word))).toEqual([]);
  });

  it("include all of the outline's", () => {
    expect(coreOf(main)).toEqual(expect.arrayContaining(OUTLINE.split(/\s+/u)));
  });

  it('give every visitor the card, station numbers, exit codes and the kinds of train in five levels', () => {
    const needed = ['ICカード', '駅番号', '番', '行き', '普通', '急行', '特急'];
    expect(coreOf(main.slice(0, 5))).toEqual(expect.arrayContaining(needed));
  });
});

describe('the words that are met for the first time', () => {
  const met = main.map((level) => [...new Set([...wordsOf(level), ...shownIn(level)])]);
  const cases = main.map(({ id }, index) => ({
    id,
    fresh: met[index].filter((word) => !met.slice(0, index).flat().includes(word)),
    later: met.slice(index + 1).flat(),
  }));

  it.each(cases)('are few in $id', ({ id, fresh }) => {
    expect(fresh.length, fresh.join(' ')).toBeLessThanOrEqual(MOST_FIRST_MET[id] ?? 8);
  });

  it.each(cases)('are at least five in $id, and five come back', ({ fresh, later }) => {
    const kept = later.length > 0 ? fresh.filter((word) => later.includes(word)) : fresh;
    expect(kept.length, fresh.join(' ')).toBeGreaterThanOrEqual(5);
  });
});
