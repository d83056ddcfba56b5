import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Win } from '../../core/journey/state';
import type { Rank } from '../../core/progress/experience';
import type { Gains } from '../../core/progress/recordJourney';
import type { ResultView } from '../../core/view/result';
import { formatDuration } from '../../i18n/format';
import { LineBadge } from '../kit/LineBadge';
import { Stars } from '../kit/Stars';
import { XpBar } from '../perks/XpBar';
import { Name } from '../text/Name';
import { JourneyFigures } from './JourneyFigures';
import { ScoreFigures } from './ScoreFigures';
import styles from './WinReport.module.css';

interface Props {
  readonly result: ResultView;
  readonly win: Win;
  readonly gains: Gains;
  readonly rank: Rank;
  /** What was learned. It comes before the figures where they cannot all stand side by side. */
  readonly children?: ReactNode;
}

export function WinReport({
  result,
  win: { stars, isCapped, missedQuizScore, isRelaxed, countedSec, parSec, score },
  gains: { points, xp, levelUps, isRecord },
  rank,
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.report}>
      <div className={styles.arrival}>
        <p className={styles.goal} style={{ borderColor: result.goal.badge.colour }}>
          <LineBadge badge={result.goal.badge} />
          <Name entry={result.goal.station} />
        </p>
        <Stars count={stars} className={styles.stars} />
        <p>
          {isRelaxed
            ? t('result.relaxed')
            : t('result.againstPar', { time: formatDuration(countedSec), par: formatDuration(parSec) })}
        </p>
        {isCapped && <p>{t('result.capped')}</p>}
        {missedQuizScore && <p>{t('twist.quiz', { ns: 'board', score: missedQuizScore })}</p>}
        {isRecord && <p className={styles.points}>{t('result.record')}</p>}
        {points > 0 && <p className={styles.points}>{t('result.points', { count: points })}</p>}
        <p className={styles.experience}>
          <XpBar rank={rank} />
          {xp > 0 && t('rank.gained', { xp })}
        </p>
        {levelUps > 0 && <p className={styles.levelUp}>{t('rank.levelUp', { count: levelUps })}</p>}
      </div>
      <JourneyFigures result={result} />
      <ScoreFigures score={score} spent={result.spent} topUps={result.topUps} />
      <div className={styles.learned}>{children}</div>
    </div>
  );
}
