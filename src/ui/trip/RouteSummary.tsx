import { Fragment, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Route } from '../../core/network/types';
import { lineBadge, stationEntry } from '../../core/view/badges';
import { Ja } from '../kit/Ja';
import { LineBadge } from '../kit/LineBadge';
import { useGame } from '../stores';
import { useGlossary } from '../text/useGlossary';
import { useQuantities } from '../text/useQuantities';
import styles from './TripPreview.module.css';

/** A route's minutes, fare and changes, then its trains and where to leave each. */
export function RouteSummary({ route: { minutes, yen, transfers, legs } }: { readonly route: Route }): ReactNode {
  const { t } = useTranslation('trip');
  const { sayYen } = useQuantities();
  const glossary = useGlossary();
  const world = useGame(({ catalogue }) => catalogue);
  return (
    <>
      <span className={styles.figures}>
        <span>{t('routes.minutes', { minutes })}</span> <span>{sayYen(yen)}</span>{' '}
        <span>{transfers > 0 ? t('routes.changes', { count: transfers }) : t('routes.direct')}</span>
      </span>{' '}
      <span className={styles.legs}>
        {legs.map(({ run, from }, index) => (
          <Fragment key={from}>
            {index > 0 && <span>→ {glossary.name(stationEntry(world, from))} </span>}
            {run ? (
              <span className={styles.train}>
                <LineBadge badge={lineBadge(world, run.from.line)} />
                {run.ahead.some(({ calls }) => !calls) || run.surcharge > 0 ? <Ja>{run.type}</Ja> : null}
              </span>
            ) : (
              <span>({t('routes.walk')})</span>
            )}{' '}
          </Fragment>
        ))}
      </span>
    </>
  );
}
