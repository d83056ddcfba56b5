import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Level } from '../../core/level/schema';
import type { LossCause } from '../../core/view/result';
import { useVehicle } from '../bus/useVehicle';
import styles from './Moral.module.css';

interface Props {
  readonly level: Level | undefined;
  readonly loss?: LossCause | undefined;
}

/** What to take along from a journey: the level's own trap, unless it was lost to something that has a tip of its own. */
export function Moral({ level, loss }: Props): ReactNode {
  const { t } = useTranslation();
  const { t: levelText } = useTranslation('levels');
  const context = useVehicle();
  const trap: string = level ? levelText(`${level.id}.trap`, { defaultValue: '' }) : '';
  const moral =
    loss && !level?.trapLosses?.some((each) => each === loss)
      ? t(`result.tip.${loss}`, { context, defaultValue: trap })
      : trap;
  if (!moral) return null;
  return (
    // Focusable, so that a pad can scroll down to it.
    <p className={styles.trap} tabIndex={0} data-quotes-japanese>
      <span>{t('result.remember')}</span> {moral}
    </p>
  );
}
