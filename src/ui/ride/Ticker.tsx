import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RideView } from '../../core/view/rideDisplay';
import { classes } from '../kit/classes';
import { Ja } from '../kit/Ja';
import { LineBadge } from '../kit/LineBadge';
import { useIsSmallScreen } from '../kit/scale';
import { SignText } from '../text/SignText';
import styles from './RideDisplay.module.css';

/** With more, a message would wrap. */
const MOST_LARGE_CHARACTERS = { wide: 15, small: 9 };

/** All that an older carriage has: one lit row, which says one thing at a time. */
export function Ticker({ ride: { badge, announcement, stop } }: { readonly ride: RideView }): ReactNode {
  const { t } = useTranslation('ride');
  const isWordy = announcement.ja.length > MOST_LARGE_CHARACTERS[useIsSmallScreen() ? 'small' : 'wide'];
  return (
    <div className={classes(styles.display, styles.ticker)} style={{ borderBottomColor: badge.colour }}>
      <LineBadge badge={badge} />
      <p className={styles.lamps} aria-live="polite" aria-atomic>
        <span key={announcement.ja} className={styles.page}>
          <SignText text={announcement} size={isWordy ? 'small' : 'big'} />
        </span>
      </p>
      {stop && (
        <p className="visually-hidden">
          {t('nameBoard')} <Ja>{stop.name.ja}</Ja> {stop.badge.code + stop.badge.number}
        </p>
      )}
    </div>
  );
}
