import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GoalView } from '../../core/view/goal';
import type { HudView } from '../../core/view/hud';
import { formatDuration } from '../../i18n/format';
import { useVehicle } from '../bus/useVehicle';
import { classes } from '../kit/classes';
import { Icon } from '../kit/Icon';
import { LineBadge } from '../kit/LineBadge';
import { Name } from '../text/Name';
import { useGlossary } from '../text/useGlossary';
import styles from './GoalPanel.module.css';

const URGENT_SEC = 60;
/** In characters. An airport's terminal or a bus stop is longer, and is set smaller. */
const LONGEST_FULL_SIZE = { ja: 7, gloss: 14 };

interface Props extends Pick<HudView, 'clock' | 'seconds' | 'limits'> {
  readonly goal: GoalView;
  /** It lies over the goal, and leaves the clocks free. */
  readonly children?: ReactNode;
}

export function GoalPanel({
  goal,
  clock,
  seconds,
  limits: { secondsLeft, missedTrains, isRelaxed },
  children,
}: Props): ReactNode {
  const { t } = useTranslation();
  const context = useVehicle();
  const gloss = useGlossary().gloss(goal.station);
  const isLong = goal.station.ja.length > LONGEST_FULL_SIZE.ja || gloss.length > LONGEST_FULL_SIZE.gloss;
  const time = formatDuration(secondsLeft ?? seconds);
  const isLimited = secondsLeft !== undefined;
  return (
    <section className={styles.panel} aria-label={t('goal.title')}>
      <div className={classes(styles.goal, isLong && styles.long)} style={{ borderColor: goal.badge.colour }}>
        <span className={styles.label}>{t('goal.goTo')}</span>
        <LineBadge badge={goal.badge} />
        <Name entry={goal.station} inJapanese={goal.inJapanese} />
        {children}
      </div>
      <p className={styles.times}>
        <span className={styles.clock}>
          <Icon name="clock" label={t('goal.clock')} />
          {clock}
        </span>
        {isRelaxed ? (
          <span className={styles.stopwatch}>{t('goal.relaxed')}</span>
        ) : (
          <span className={styles.limits}>
            <span
              className={classes(styles.stopwatch, isLimited && secondsLeft <= URGENT_SEC && styles.urgent)}
              role="timer"
              aria-label={t(isLimited ? 'goal.timeLeft' : 'goal.elapsed', { time })}
            >
              {isLimited && <Icon name="hourglass" />}
              {time}
            </span>
            {missedTrains && (
              <span
                className={classes(styles.stopwatch, missedTrains.missed >= missedTrains.most && styles.urgent)}
                role="img"
                aria-label={t('goal.missedTrains', { ...missedTrains, context })}
              >
                <Icon name="train" />
                {missedTrains.missed}/{missedTrains.most}
              </span>
            )}
          </span>
        )}
      </p>
    </section>
  );
}
