import { isArrow, type Arrow, type Button, type InputDevice } from './buttons';
import { isTextField, pressInMenu } from './focus';

type Key = Exclude<Button, 'back'> | 'hurry';
/** A key without a `code` is the one that types the letter in its `name`. */
type Bindings = Readonly<Record<Key, { readonly code?: string | undefined; readonly name: string }>>;

/** These work whatever is bound, so that nobody is locked out. Menus take them as any page does. */
const PAGE_KEYS = new Map<string, Key>([
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['Enter', 'act'],
  ['NumpadEnter', 'act'],
  ['Escape', 'pause'],
  ['Space', 'hurry'],
]);

function keyOf({ code, key }: KeyboardEvent, bindings: Bindings): Key | undefined {
  // A Cyrillic layout or an input method gives no Latin letter, and then the position decides.
  const letter = /^[a-z]$/iu.test(key) ? key.toUpperCase() : /^Key([A-Z])$/u.exec(code)?.[1];
  const keys = Object.keys(bindings) as Key[];
  return (
    keys.find((each) => bindings[each].code === code) ??
    PAGE_KEYS.get(code) ??
    keys.find((each) => bindings[each].code === undefined && bindings[each].name === letter)
  );
}

function isForTheGame(event: KeyboardEvent, key: Key): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  if (event.isComposing && !isArrow(key)) return false;
  return event.code === 'Escape' || !isTextField(event.target);
}

/** While the party is not being steered, the keys that walk, act and pause do what arrows, Enter and Escape do. */
export function watchKeyboard(target: Window, isSteering: () => boolean, bindings: () => Bindings): InputDevice {
  const down = new Map<string, Key>();
  let pressed: Button[] = [];

  const pressForMenu = (event: KeyboardEvent, key: Key): void => {
    // A key still held from the game must not go on to press, or leave, the button that has just appeared.
    const isStale = event.repeat && (!isArrow(key) || down.has(event.code));
    const isPageKey = PAGE_KEYS.has(event.code) || key === 'hurry';
    if (isStale || !isPageKey) event.preventDefault();
    if (!isStale && !isPageKey && !pressInMenu(target.document, key)) pressed.push(key);
  };

  target.addEventListener('keydown', (event) => {
    // macOS sends no key-up for a key released under the Command key.
    if (event.key === 'Meta') down.clear();
    const key = keyOf(event, bindings());
    if (!key || !isForTheGame(event, key)) return;
    if (!isSteering() && event.code !== 'Escape') {
      pressForMenu(event, key);
      return;
    }
    event.preventDefault();
    down.set(event.code, key);
    if (!event.repeat && key !== 'hurry') pressed.push(key);
  });
  target.addEventListener('keyup', ({ code }) => down.delete(code), { capture: true });
  target.addEventListener('blur', () => {
    down.clear();
    pressed = [];
  });

  return {
    read: () => {
      const keys = [...down.values()];
      const reading = {
        pressed,
        held: keys.findLast((key): key is Arrow => isArrow(key)),
        fastForward: keys.includes('hurry'),
      };
      pressed = [];
      return reading;
    },
  };
}
