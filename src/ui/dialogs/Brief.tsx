import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { stationEntry } from '../../core/view/badges';
import { useGame } from '../stores';
import { useGlossary } from '../text/useGlossary';
import styles from './Briefing.module.css';

/** Where the party is going and why, with the exit to leave by. */
export function Brief(): ReactNode {
  const { t } = useTranslation();
  const { t: levelText } = useTranslation('levels');
  const glossary = useGlossary();
  const itinerary = useGame((state) => state.journey?.itinerary);
  const goal = useGame((state) => state.hud?.goal);
  if (!itinerary || !goal) return null;

  const { world, level, from } = itinerary;
  const brief = level
    ? levelText(`${level.id}.brief`, { defaultValue: '' })
    : t('briefing.tripBrief', { from: glossary.name(stationEntry(world, from)), to: glossary.name(goal.station) });
  return (
    <p data-quotes-japanese>
      {brief}
      {goal.exit && (
        <strong className={styles.exit}>{t('briefing.exit', { exit: glossary.explain(goal.exit) })}</strong>
      )}
    </p>
  );
}
