import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Sprite } from '../kit/Sprite';
import { useGame } from '../stores';
import { ItemEffects } from './ItemEffects';
import { LeaderFigure } from './LeaderFigure';
import styles from './RewardCard.module.css';

interface Props {
  readonly item: string;
  readonly isPicked: boolean;
  readonly autoFocus?: boolean;
  readonly onPick: () => void;
}

/** The leader wears nothing else here, so that the cards are easy to tell apart. */
export function RewardCard({ item, isPicked, autoFocus = false, onPick }: Props): ReactNode {
  const { t } = useTranslation(['wardrobe', 'perks']);
  const catalogue = useGame((state) => state.catalogue);
  const effectsId = useId();
  const name = t(`perks:item.${item}.name`);
  return (
    <button
      type="button"
      className={styles.card}
      aria-label={name}
      aria-describedby={effectsId}
      aria-pressed={isPicked}
      autoFocus={autoFocus}
      onClick={onPick}
    >
      <span className={styles.window}>
        <LeaderFigure worn={[item]} />
        <Sprite name={`icon_item_${item}`} className={styles.icon} />
        {isPicked && <Sprite name="ui_tick" className={styles.mark} />}
      </span>
      <span className={styles.label}>
        <span>{name}</span>
        <span id={effectsId}>
          <span className={styles.slot}>{t(`slot.${catalogue.items[item]!.slot}`)}</span>{' '}
          <ItemEffects item={item} explainsStats />
        </span>
      </span>
    </button>
  );
}
