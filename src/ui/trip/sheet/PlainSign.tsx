import type { ReactNode } from 'react';
import type { Badge } from '../../../core/view/badges';
import { classes } from '../../kit/classes';
import { Ja } from '../../kit/Ja';
import { PlainBadge } from './PlainBadge';
import styles from './PlainSign.module.css';

interface Props {
  readonly parts: readonly { readonly ja: string; readonly english: string }[];
  readonly badge?: Badge;
  readonly isExit?: boolean;
}

/** A hanging sign in plain type: Japanese over English. */
export function PlainSign({ parts, badge, isExit }: Props): ReactNode {
  return (
    <p className={classes(styles.sign, isExit && styles.exit)}>
      {badge && <PlainBadge badge={badge} />}
      <span className={styles.parts}>
        {parts.map(({ ja, english }) => (
          <span key={ja}>
            <Ja className={styles.ja}>{ja}</Ja>{' '}
            <span className={styles.english} lang="en" translate="no">
              {english}
            </span>{' '}
          </span>
        ))}
      </span>
    </p>
  );
}
