import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RideStopView } from '../../core/view/rideDisplay';
import { classes } from '../kit/classes';
import { Ja } from '../kit/Ja';
import { captionOf } from '../map/captionOf';
import { useGlossary } from '../text/useGlossary';
import styles from './StopStrip.module.css';

/** The stations ahead on a band of the line's colour. Those that the train runs through are grey, with an arrowhead. */
export function StopStrip({ ahead }: { readonly ahead: readonly RideStopView[] }): ReactNode {
  const { t } = useTranslation('trip');
  const glossary = useGlossary();
  const next = ahead.findIndex(({ calls }) => calls);
  const captions = ahead.map(({ name }) => captionOf(name, glossary));
  return (
    <ol
      className={classes(styles.strip, captions.some(Boolean) && styles.captioned)}
      aria-label={t('ride.ahead')}
      data-drops-rest
    >
      {ahead.map(({ name, badge, calls }, index) => (
        <li
          key={badge.code + badge.number}
          className={styles.stop}
          style={{ '--line': badge.colour } as CSSProperties}
          data-calls={calls}
          aria-current={index === next ? 'step' : undefined}
        >
          <Ja className={styles.name}>{name.ja}</Ja>
          <span className={styles.band}>
            <span className={styles.number} translate="no">
              {badge.code}
              {badge.number}
            </span>
          </span>
          {!calls && <span className="visually-hidden">{t('ride.passes')}</span>}
          <span className={styles.caption}>{captions[index]}</span>
        </li>
      ))}
    </ol>
  );
}
