import type { Arrow, Button, InputDevice } from './buttons';
import { AT_REST, valueOf, type Pad } from './padInputs';

type Bindings = Readonly<Record<Exclude<Button, 'retry'> | 'hurry', string>>;

const ARROWS = ['up', 'down', 'left', 'right'] as const;
const BUTTONS = ['act', 'back', 'ask', 'retry', 'words', 'guess', 'peek', 'review', 'map', 'pause'] as const;

// A stick must lean further to take a direction than to keep it, so that neither drift nor a diagonal flickers.
const TAKE = 0.55;
const KEEP_ADVANTAGE = 1.3;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 130;

function stickDirection(x: number, y: number, last: Arrow | undefined): Arrow | undefined {
  const leans: Readonly<Record<Arrow, number>> = { up: -y, down: y, left: -x, right: x };
  const most = Math.max(Math.abs(x), Math.abs(y));
  if (last && leans[last] > AT_REST && leans[last] * KEEP_ADVANTAGE > most) return last;
  return most > TAKE ? ARROWS.find((arrow) => leans[arrow] === most) : undefined;
}

/** Reads every connected pad. A held direction repeats in menus, as an arrow key would, unless it has been held since the game. */
export function watchGamepads(
  list: () => readonly Pad[],
  isSteering: () => boolean,
  bindings: () => Bindings,
): InputDevice {
  // An odd pad may report a trigger as an axis that rests at one end, so its inputs count once seen at rest.
  const rested = new Set<string>();
  let wasDown = new Set<Button>();
  let held: Arrow | undefined;
  let repeatAt = 0;

  const trusted = (pad: Pad, input: string, value: number): number => {
    const name = `${pad.index} ${input}`;
    if (Math.abs(value) < AT_REST) rested.add(name);
    return pad.mapping === 'standard' || rested.has(name) ? value : 0;
  };
  const isPressed = (pad: Pad, control: Button | 'hurry'): boolean => {
    // One button asks in a station and retries after one.
    const input = bindings()[control === 'retry' ? 'ask' : control];
    return trusted(pad, input, valueOf(pad, input)) > TAKE;
  };
  const directionOf = (pad: Pad): Arrow | undefined => {
    const [x, y] = [0, 1].map((index) => trusted(pad, `axis ${index}`, pad.axes[index] ?? 0));
    const arrows = ARROWS.filter((arrow) => isPressed(pad, arrow));
    return arrows.find((arrow) => arrow === held) ?? arrows[0] ?? stickDirection(x!, y!, held);
  };

  return {
    read: (now) => {
      const pads = list();
      if (pads.length === 0) rested.clear();
      const down = new Set(BUTTONS.filter((button) => pads.some((pad) => isPressed(pad, button))));
      const pressed: Button[] = [...down].filter((button) => !wasDown.has(button));
      const direction = pads.map(directionOf).find((arrow) => arrow !== undefined);
      if (direction && (direction !== held || (!isSteering() && now >= repeatAt))) {
        pressed.push(direction);
        repeatAt = now + (direction === held ? REPEAT_EVERY_MS : REPEAT_AFTER_MS);
      }
      if (isSteering()) repeatAt = Infinity;
      [wasDown, held] = [down, direction];
      return { pressed, held, fastForward: pads.some((pad) => isPressed(pad, 'hurry')) };
    },
  };
}
