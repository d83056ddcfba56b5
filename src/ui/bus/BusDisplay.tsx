import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RideView } from '../../core/view/rideDisplay';
import { classes } from '../kit/classes';
import { Ja } from '../kit/Ja';
import { useIsSmallScreen } from '../kit/scale';
import { SignText } from '../text/SignText';
import styles from './BusDisplay.module.css';

/** With more, a message would wrap. */
const MOST_LARGE_CHARACTERS = { wide: 12, small: 9 };

interface Props {
  readonly announcement: RideView['announcement'];
  readonly bus: NonNullable<RideView['bus']>;
}

/** The screen over a bus's driver: the next stop in kanji and kana, and the lamp that the stop button lights. */
export function BusDisplay({ announcement, bus: { kana, lamp, isLit } }: Props): ReactNode {
  const { t } = useTranslation('bus');
  const isWordy = announcement.ja.length > MOST_LARGE_CHARACTERS[useIsSmallScreen() ? 'small' : 'wide'];
  return (
    <div className={styles.screen}>
      <p className={styles.message} aria-live="polite" aria-atomic>
        {kana && <Ja className={styles.kana}>{kana}</Ja>}
        <SignText text={announcement} size={isWordy ? 'small' : 'big'} />
      </p>
      <p className={classes(styles.lamp, isLit && styles.lit)} role="status">
        {isLit ? <SignText text={lamp} size="small" /> : t('unlit')}
      </p>
    </div>
  );
}
