import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isSlip } from '../../core/errands/progress';
import type { VerdictView } from '../../core/view/errands';
import { Sprite } from '../kit/Sprite';
import { SignText } from '../text/SignText';
import { useQuantities } from '../text/useQuantities';
import styles from './PlaceVerdict.module.css';

interface Props {
  readonly verdict: VerdictView;
  /** The place's look, which may have its own way of saying no. */
  readonly look: string;
}

/** What the party got, and what the words that it turned on mean. */
export function PlaceVerdict({ verdict, look }: Props): ReactNode {
  const { t } = useTranslation('errands');
  const { sayYen } = useQuantities();
  const { kind, errand, picture, text, paid = 0 } = verdict;
  const keys = kind === 'done' ? [`errand.${errand}.done`] : [`at.${look}.${kind}`, `verdict.${kind}`];
  const mark = kind === 'done' ? '○' : kind === 'spoiled' ? '△' : isSlip(verdict) ? '×' : '';
  return (
    <div className={styles.verdict} data-kind={kind} role="alert">
      {picture && (
        <span className={styles.picture}>
          <Sprite name={picture} />
        </span>
      )}
      <div className={styles.words}>
        <p>
          <span className={styles.mark} aria-hidden>
            {mark}
          </span>{' '}
          {t(keys)}
        </p>
        <SignText text={text} size="small" />
        {paid > 0 && <p className={styles.paid}>{t('paid', { amount: sayYen(paid) })}</p>}
      </div>
    </div>
  );
}
