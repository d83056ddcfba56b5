import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MODES } from '../../core/level/modes';
import { DAY_KINDS } from '../../core/network/types';
import { joinSentences } from '../../i18n/format';
import { Choice } from '../kit/Choice';
import { useGame } from '../stores';
import styles from './TripSettings.module.css';
import type { TripChoice } from './useTripChoice';

interface Props {
  readonly choice: TripChoice;
  readonly onChange: (changes: Partial<TripChoice>) => void;
}

/** Mode, difficulty and day, with what each changes. */
export function TripSettings({ choice: { mode, difficulty, day }, onChange }: Props): ReactNode {
  const { t } = useTranslation('trip');
  const { language, trips, asking } = useGame(({ catalogue }) => catalogue.rules);
  const effects = [
    t('difficulty.english', { percent: Math.round(100 * language.englishShareByDifficulty[difficulty - 1]!) }),
    t('difficulty.followers', { followers: trips.followersByDifficulty[difficulty - 1] }),
    trips.trapsByDifficulty[difficulty - 1]! > 0 && t('difficulty.traps'),
    difficulty >= asking.needsSomeoneFromDifficulty && t('difficulty.asking'),
  ];
  return (
    <div className={styles.settings}>
      <Choice
        label={t('day.label')}
        options={DAY_KINDS.map((value) => ({ value, label: t(`day.${value}`) }))}
        value={day}
        onChange={(value) => onChange({ day: value })}
      />
      <Choice
        label={t('mode.label')}
        options={MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
        value={mode}
        onChange={(value) => onChange({ mode: value })}
      />
      <p aria-live="polite">{t(`mode.about.${mode}`)}</p>
      <Choice
        label={t('difficulty.label')}
        options={language.englishShareByDifficulty.map((_, index) => ({ value: index + 1, label: String(index + 1) }))}
        value={difficulty}
        onChange={(value) => onChange({ difficulty: value })}
      />
      <p aria-live="polite">{joinSentences(...effects)}</p>
    </div>
  );
}
