import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Choice } from '../kit/Choice';
import { useGame } from '../stores';
import { useQuantities } from '../text/useQuantities';
import styles from './Briefing.module.css';

/** A bet on a short journey: the phone is quicker until its battery runs out. */
export function PhoneChoice(): ReactNode {
  const { t } = useTranslation();
  const { saySpan } = useQuantities();
  const wantsPhone = useGame((state) => state.wantsPhone);
  const setWantsPhone = useGame((state) => state.setWantsPhone);
  const { speed, rescanChance, fullSec } = useGame(
    (state) => (state.journey?.itinerary.world ?? state.catalogue).rules.phone,
  );
  const options = [false, true].map((value) => ({ value, label: t(value ? 'terms.inPhone' : 'terms.inPocket') }));
  const figures = {
    speed: Math.round((speed - 1) * 100),
    rescan: Math.round(rescanChance * 100),
    time: saySpan(fullSec),
  };
  return (
    <div>
      <Choice label={t('terms.carryCard')} options={options} value={wantsPhone} onChange={setWantsPhone} />
      <p className={styles.terms}>{t('terms.aboutPhone', figures)}</p>
    </div>
  );
}
