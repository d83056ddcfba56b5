// @vitest-environment jsdom
import { describe, expect, it, vi } from 'vitest';
import { USUAL_KEYS } from '../store/bindings';
import { watchKeyboard } from './keyboard';

function rig(steering = true, keys = {}) {
  const target = Object.assign(document.createElement('div'), { document });
  const keyboard = watchKeyboard(
    target,
    () => (typeof steering === 'function' ? steering() : steering),
    () => ({ ...USUAL_KEYS, ...keys }),
  );
  const send = (type, init, on = target) => {
    const event = new KeyboardEvent(type, { bubbles: true, cancelable: true, ...init });
    on.dispatchEvent(event);
    return event;
  };
  return {
    target,
    read: () => keyboard.read(0),
    down: (init, on) => send('keydown', init, on),
    up: (init) => send('keyup', init),
  };
}

describe('the keyboard', () => {
  it('keeps a tap that is shorter than a frame', () => {
    const { down, up, read } = rig();
    down({ code: 'ArrowLeft', key: 'ArrowLeft' });
    up({ code: 'ArrowLeft', key: 'ArrowLeft' });
    expect(read()).toMatchObject({ pressed: ['left'], held: undefined });
    expect(read().pressed).toEqual([]);
  });

  it('follows the last direction held, and then the one before', () => {
    const { down, up, read } = rig();
    down({ code: 'KeyW', key: 'w' });
    down({ code: 'KeyD', key: 'd' });
    expect(read().held).toBe('right');
    up({ code: 'KeyD', key: 'd' });
    expect(read().held).toBe('up');
  });

  it.each([
    ['AZERTY', { code: 'KeyW', key: 'z' }, 'up'],
    ['Caps Lock', { code: 'KeyA', key: 'A' }, 'left'],
    ['an input method', { code: 'KeyS', key: 'Process', isComposing: true }, 'down'],
    ['Dvorak', { code: 'KeyJ', key: 'h' }, 'ask'],
    ['Cyrillic', { code: 'KeyH', key: 'р' }, 'ask'],
  ])('works with %s', (_, init, button) => {
    const { down, read } = rig();
    down(init);
    expect(read().pressed).toEqual([button]);
  });

  it.each([
    ['Enter while composing', { code: 'Enter', key: 'Enter', isComposing: true }],
    ['Ctrl+R', { code: 'KeyR', key: 'r', ctrlKey: true }],
    ['Cmd+L', { code: 'KeyL', key: 'l', metaKey: true }],
    ['Alt+Left', { code: 'ArrowLeft', key: 'ArrowLeft', altKey: true }],
    ['Tab', { code: 'Tab', key: 'Tab' }],
  ])('leaves %s to the browser', (_, init) => {
    const { down, read } = rig();
    expect(down(init).defaultPrevented).toBe(false);
    expect(read().pressed).toEqual([]);
  });

  it('leaves typing in a field alone', () => {
    const { target, down, read } = rig(false);
    const field = target.appendChild(document.createElement('input'));
    expect(down({ code: 'KeyL', key: 'l' }, field).defaultPrevented).toBe(false);
    expect(read().pressed).toEqual([]);
  });

  it('keeps from a menu the arrow that walked out of the game, until it is pressed anew', () => {
    let isSteering = true;
    const { down, up } = rig(() => isSteering);
    const left = { code: 'ArrowLeft', key: 'ArrowLeft' };
    down(left);
    isSteering = false;
    expect(down({ ...left, repeat: true }).defaultPrevented).toBe(true);
    up(left);
    expect(down({ ...left, repeat: true }).defaultPrevented).toBe(false);
  });

  it('leaves Enter to a menu, unless it is only repeating', () => {
    const { down, read } = rig(false);
    expect(down({ code: 'Enter', key: 'Enter' }).defaultPrevented).toBe(false);
    expect(down({ code: 'Enter', key: 'Enter', repeat: true }).defaultPrevented).toBe(true);
    expect(read().pressed).toEqual([]);
  });

  it('follows a rebound key by its place on any layout, and keeps the arrows, Enter and Escape', () => {
    const key = (code) => ({ code, name: '?' });
    const { down, read } = rig(true, { up: key('KeyH'), act: key('Space'), pause: key('KeyP'), ask: key('KeyW') });
    for (const code of ['KeyH', 'Space', 'KeyP', 'KeyW', 'ArrowUp', 'Enter', 'Escape']) down({ code, key: 'л' });
    expect(read()).toMatchObject({ pressed: ['up', 'act', 'pause', 'ask', 'up', 'act', 'pause'], fastForward: false });
  });

  it("presses a menu's button with the key that acts, and leaves a letter that pauses to a text field", () => {
    const { target, down, read } = rig(false, { act: { code: 'KeyE', name: 'E' }, pause: { code: 'KeyP', name: 'P' } });
    const button = document.body.appendChild(document.createElement('button'));
    button.onclick = vi.fn();
    button.focus();
    down({ code: 'KeyE', key: 'e' });
    down({ code: 'KeyE', key: 'e', repeat: true });
    expect(button.onclick).toHaveBeenCalledOnce();
    down({ code: 'KeyP', key: 'p' }, target.appendChild(document.createElement('input')));
    expect(read().pressed).toEqual([]);
    down({ code: 'KeyP', key: 'p' });
    expect(read().pressed).toEqual(['pause']);
  });

  it('lets go of held keys when the focus is lost', () => {
    const { target, down, read } = rig();
    down({ code: 'ArrowUp', key: 'ArrowUp' });
    down({ code: 'Space', key: ' ' });
    target.dispatchEvent(new Event('blur'));
    expect(read()).toEqual({ pressed: [], held: undefined, fastForward: false });
  });
});
