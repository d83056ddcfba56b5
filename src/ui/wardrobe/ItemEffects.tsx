import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isStat } from '../../core/stats/modifiers';
import { Sprite } from '../kit/Sprite';
import { Effects } from '../perks/Effects';
import { useGame } from '../stores';
import styles from './ItemEffects.module.css';

interface Props {
  readonly item: string;
  /** For where the stats' own panel is not in sight. */
  readonly explainsStats?: boolean;
}

/** All that an item does: its modifiers, and the shortcuts that it opens. */
export function ItemEffects({ item, explainsStats = false }: Props): ReactNode {
  const { t } = useTranslation(['wardrobe', 'levels']);
  const { items, levels } = useGame((state) => state.catalogue);
  const { modifiers } = items[item]!;
  const opened = levels.filter(({ legs }) =>
    legs.some(({ shortcuts }) => shortcuts?.some((door) => door.item === item)),
  );
  return (
    <span className={styles.effects}>
      <Effects modifiers={modifiers} />
      {explainsStats &&
        modifiers.map(
          ({ target }) =>
            isStat(target) && (
              <span key={target} className={styles.note}>
                {t(`does.${target}`)}
              </span>
            ),
        )}
      {opened.map(({ id }) => (
        <span key={id} className={styles.shortcut}>
          <Sprite name="ui_key" />
          {t('shortcut', { level: t(`levels:${id}.title`) })}
        </span>
      ))}
    </span>
  );
}
