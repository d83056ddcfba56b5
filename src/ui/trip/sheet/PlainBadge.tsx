import type { ReactNode } from 'react';
import type { Badge } from '../../../core/view/badges';
import { classes } from '../../kit/classes';
import styles from './PlainBadge.module.css';

/** A line's or a station's mark as its company draws it. */
export function PlainBadge({ badge: { code, number, colour, shape } }: { readonly badge: Badge }): ReactNode {
  return (
    <span
      className={classes(styles.badge, shape ? styles.square : styles.round, number !== '' && styles.numbered)}
      style={{ borderColor: colour }}
      role="img"
      aria-label={code + number}
      translate="no"
    >
      <span>{code}</span>
      {number && <span>{number}</span>}
    </span>
  );
}
