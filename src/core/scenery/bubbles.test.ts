import { describe, expect, it } from 'vitest';
import { bubblePieces } from './bubbles';
import { footOf } from './people';
import { meet, rect } from './pixels';

const at = (x, y, bubble) => ({ pose: { x, y }, bubble });
const boxes = (people, signs = []) => bubblePieces(people, signs).map(({ bounds }) => bounds);

describe('a bubble', () => {
  it('is over its owner where there is room', () => {
    const [{ x, y, width, height }] = boxes([at(5, 5, 'ask'), at(4, 5), at(6, 5)]);
    expect(x + width / 2).toBe(footOf({ x: 5, y: 5 }).x);
    expect(y + height).toBeLessThan(footOf({ x: 5, y: 5 }).y - 24);
  });

  it('keeps off the sign that a row of people reads', () => {
    const sign = rect(20, 40, 130, 29);
    const found = boxes([at(5, 5, 'ask'), at(4, 5, 'drink'), at(3, 5, 'toilet')], [sign]);
    expect(found.map((box) => meet(box, sign))).toEqual([false, false, false]);
  });

  it('takes the side on which it is over nobody else', () => {
    const [{ x }] = boxes([at(5, 4), at(5, 5, 'toilet'), at(4, 5), at(3, 5)]);
    expect(x).toBeGreaterThan(footOf({ x: 5, y: 5 }).x);
  });

  it('is left out behind the middle of a large sign', () => {
    expect(boxes([at(5, 5, 'drink')], [rect(20, 40, 130, 80)])).toEqual([]);
  });
});
