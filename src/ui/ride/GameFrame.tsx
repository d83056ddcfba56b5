import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HudButton } from '../hud/HudButton';
import { Ja } from '../kit/Ja';
import { useIsSmallScreen } from '../kit/scale';
import { useGame } from '../stores';
import styles from './GameFrame.module.css';
import { GetOffButton } from './RideControls';

interface Props {
  readonly game: 'seat' | 'getOff';
  readonly timer: string;
  readonly isUrgent: boolean;
  /** How to play, and then how it went. */
  readonly status: string;
  readonly mood: 'playing' | 'won' | 'lost';
  /** What there is to read. */
  readonly children: ReactNode;
}

export function GameFrame({ game, timer, isUrgent, status, mood, children }: Props): ReactNode {
  const { t } = useTranslation('ride');
  const command = useGame((state) => state.command);
  const isRelaxed = useGame(({ hud }) => hud?.limits.isRelaxed);
  const stop = useGame(({ hud }) => hud?.ride?.stop?.name.ja);
  // A phone has the act button in its row of buttons.
  const isSmall = useIsSmallScreen();
  return (
    <section className={styles.frame} aria-label={t(`${game}.title`)} data-mood={mood}>
      <div className={styles.board}>
        <div className={styles.head}>
          <h2>
            {t(`${game}.title`)} {game === 'getOff' && stop && <Ja>{stop}</Ja>}
          </h2>
          <p className={styles.timer} role="timer" data-urgent={isUrgent} hidden={mood !== 'playing' || isRelaxed}>
            {timer}
          </p>
        </div>
        <div className={styles.reading}>{children}</div>
      </div>
      <div className={styles.foot}>
        <p className={styles.status} role="status">
          {status}
        </p>
        {mood === 'playing' && !isSmall && game === 'getOff' && <GetOffButton />}
        {mood === 'playing' && (
          <HudButton hint="guess" onClick={() => command({ kind: 'guess' })}>
            {t(`${game}.giveUp`)}
          </HudButton>
        )}
      </div>
    </section>
  );
}
