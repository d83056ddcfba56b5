import type { ReactNode } from 'react';
import { SMALLEST_NOTE } from '../../core/minigames/machine/pocket';
import { CANCEL, type Slot, type Thing } from '../../core/minigames/machine/view';
import { WORDS } from '../../core/minigames/machine/wording';
import { Sprite } from '../kit/Sprite';
import { Legend } from './Legend';
import styles from './MachineFront.module.css';
import { spriteOf, type PanelProps } from './panel';
import { Things } from './Things';
import { TouchScreen } from './TouchScreen';

const SLOTS: readonly Slot[] = ['card', 'ticket', 'notes', 'coins'];

function slotFor({ kind, amount }: Thing): Slot {
  if (kind === 'money') return amount! >= SMALLEST_NOTE ? 'notes' : 'coins';
  return kind === 'card' || kind === 'phone' ? 'card' : 'ticket';
}

/** A blinking slot takes what fits it, the smallest first. Keys and pads reach the same things in the hand. */
function Feeder({ slot, sight, onPress }: PanelProps & { readonly slot: Slot }): ReactNode {
  const thing = sight.game.hand.findLast((held) => slotFor(held) === slot);
  return thing && <span className={styles.feeder} data-feeds={slot} onClick={() => onPress(thing.button)} />;
}

/** The cabinet as the party stands before it: name, red button, screen and slots, with hand or tray beneath. */
export function MachineFront(props: PanelProps): ReactNode {
  const { game, texts } = props.sight;
  const { kind, name, lit, swallowed } = game;
  return (
    <div className={styles.front} data-machine={kind}>
      <div className={styles.band}>
        <h2 className={styles.plate}>{name && <Legend text={texts[name]} />}</h2>
        <button type="button" className={styles.cancel} onClick={() => props.onPress(CANCEL)}>
          <Legend text={texts[WORDS.cancel]} />
        </button>
      </div>
      <TouchScreen {...props} />
      <ul className={styles.slots}>
        {SLOTS.filter((slot) => slot !== 'ticket' || kind !== 'charger').map((slot) => (
          <li key={slot} className={styles.slot} data-slot={slot} data-lit={lit.includes(slot) || undefined}>
            <Legend text={texts[WORDS[slot]]} />
            <span className={styles.mouth}>
              {swallowed && slotFor(swallowed.thing) === slot && (
                <span key={swallowed.count} className={styles.going}>
                  <Sprite name={spriteOf(swallowed.thing)} />
                </span>
              )}
            </span>
            {lit.includes(slot) && <Feeder {...props} slot={slot} />}
          </li>
        ))}
      </ul>
      <Things {...props} />
    </div>
  );
}
