import { describe, expect, it } from 'vitest';
import { USUAL_PAD } from '../store/bindings';
import { watchGamepads } from './gamepad';

function rig({ mapping = 'standard', steering = true, bound = {} } = {}) {
  let pads = [];
  let now = 0;
  const device = watchGamepads(
    () => pads,
    () => (typeof steering === 'function' ? steering() : steering),
    () => ({ ...USUAL_PAD, ...bound }),
  );
  return (state, ms = 16) => {
    const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: state?.down?.includes(i) ?? false }));
    pads = state ? [{ index: 1, connected: true, mapping, axes: state.axes ?? [0, 0], buttons }] : [];
    return device.read((now += ms));
  };
}

describe('a gamepad', () => {
  it('presses a button once, however long it is held', () => {
    const frame = rig();
    expect(frame({ down: [0] }).pressed).toEqual(['act']);
    expect(frame({ down: [0] }).pressed).toEqual([]);
    expect(frame({ down: [5] })).toMatchObject({ pressed: [], fastForward: true });
  });

  it('walks by d-pad and by stick', () => {
    const frame = rig();
    expect(frame({ down: [14] })).toMatchObject({ pressed: ['left'], held: 'left' });
    expect(frame({ axes: [0.1, -0.9] })).toMatchObject({ pressed: ['up'], held: 'up' });
  });

  it('ignores a drifting stick', () => {
    expect(rig()({ axes: [0.45, -0.3] })).toMatchObject({ pressed: [], held: undefined });
  });

  it('keeps its direction while the stick wavers round a diagonal', () => {
    const frame = rig();
    frame({ axes: [0.72, 0.7] });
    expect(frame({ axes: [0.68, 0.74] })).toMatchObject({ pressed: [], held: 'right' });
  });

  it("ignores an odd pad's axis that rests at one end, and a stuck button", () => {
    const frame = rig({ mapping: '' });
    expect(frame({ axes: [0, -1], down: [0] })).toMatchObject({ pressed: [], held: undefined });
    expect(frame({ axes: [1, -1], down: [0] })).toMatchObject({ pressed: ['right'], held: 'right' });
  });

  it('follows its bindings, to a trigger that is an axis too', () => {
    const frame = rig({ mapping: '', bound: { act: 'b10', up: 'b0', hurry: 'a2+' } });
    expect(frame({ axes: [0, 0, -1] })).toMatchObject({ pressed: [], fastForward: false });
    expect(frame({ axes: [0, 0, 1], down: [0, 10] })).toEqual({
      pressed: ['act', 'up'],
      held: 'up',
      fastForward: true,
    });
  });

  it('lets go of everything when unplugged', () => {
    const frame = rig();
    frame({ axes: [1, 0], down: [5] });
    expect(frame(undefined)).toEqual({ pressed: [], held: undefined, fastForward: false });
  });

  it.each([
    [false, ['down']],
    [true, []],
  ])('with steering %s, a held direction gives %j half a second on', (steering, repeated) => {
    const frame = rig({ steering });
    frame({ down: [13] });
    expect(frame({ down: [13] }, 100).pressed).toEqual([]);
    expect(frame({ down: [13] }, 400).pressed).toEqual(repeated);
  });

  it('does not repeat in a menu the direction that walked out of the game', () => {
    let isSteering = true;
    const frame = rig({ steering: () => isSteering });
    frame({ down: [14] });
    isSteering = false;
    expect(frame({ down: [14] }, 2000).pressed).toEqual([]);
    frame({});
    expect(frame({ down: [14] }).pressed).toEqual(['left']);
  });
});
