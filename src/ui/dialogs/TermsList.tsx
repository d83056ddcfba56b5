import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Terms } from '../../core/level/terms';
import { useVehicle } from '../bus/useVehicle';
import { Icon, type IconName } from '../kit/Icon';
import { useQuantities } from '../text/useQuantities';
import styles from './TermsList.module.css';

/** What the party sets out with, and what it is held to. Only the money is there on an easy journey. */
export function TermsList({ terms }: { readonly terms: Terms }): ReactNode {
  const { t } = useTranslation();
  const { sayYen, saySpan } = useQuantities();
  const context = useVehicle();
  const { card, cash, timeLimitSec, mostMissedTrains, paperOnly, phone, batteryPercent, isRelaxed = false } = terms;
  const lines: readonly (readonly [IconName, string | false])[] = [
    ['coin', t('terms.money', { card: sayYen(card), cash: sayYen(cash) })],
    ['ticket', paperOnly && t('terms.paperOnly')],
    ['phone', phone === 'always' && t('terms.phone', { battery: batteryPercent })],
    ['clock', isRelaxed && t('terms.relaxed')],
    ['hourglass', timeLimitSec !== undefined && t('terms.timeLimit', { time: saySpan(timeLimitSec) })],
    ['train', mostMissedTrains !== undefined && t('terms.missedTrains', { most: mostMissedTrains, context })],
  ];
  return (
    <ul className={styles.terms}>
      {lines.map(
        ([icon, text]) =>
          text && (
            <li key={icon}>
              <Icon name={icon} />
              {text}
            </li>
          ),
      )}
    </ul>
  );
}
