import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { HudButton } from '../hud/HudButton';
import { HurryButton } from '../hud/HurryButton';
import { useIsSmallScreen } from '../kit/scale';
import { ReviewOffer } from '../memory/ReviewOffer';
import { useGame } from '../stores';
import styles from './RideControls.module.css';

/** Says what acting would do on a train, and does it. */
export function GetOffButton({ className }: { readonly className?: string | undefined }): ReactNode {
  const { t } = useTranslation('trip');
  const { t: ride } = useTranslation('ride');
  const command = useGame((state) => state.command);
  const isStopped = useGame(({ hud }) => hud?.ride?.doorsCloseIn !== undefined);
  const gettingOff = useGame(({ hud }) => hud?.ride?.gettingOff);
  const { t: bus } = useTranslation('bus');
  const needsButton = useGame(({ hud }) => hud?.ride?.bus?.isRequested === false);
  const game = useGame(({ hud }) => hud?.ride?.game?.kind);
  return (
    <HudButton
      // Never yellow, which would urge the party off at every stop.
      tone="light"
      hint="act"
      className={className}
      aria-pressed={isStopped || game ? undefined : gettingOff}
      onClick={() => command({ kind: 'act' })}
    >
      {game
        ? ride(`${game}.act`)
        : needsButton
          ? bus('press')
          : t(isStopped ? 'ride.getOffNow' : gettingOff ? 'ride.gettingOff' : 'ride.getOffNext')}
    </HudButton>
  );
}

/** Shows only while the train stands at a station, or a relaxed ride waits. */
export function DoorsTimer(): ReactNode {
  const { t } = useTranslation('trip');
  const { t: ride } = useTranslation('ride');
  const seconds = useGame(({ hud }) => hud?.ride?.doorsCloseIn);
  // Behind a crowd, the doors are out of sight.
  const isCrowded = useGame(({ hud }) => hud?.ride?.isCrowded);
  const isRelaxed = useGame(({ hud }) => hud?.limits.isRelaxed);
  const isWaiting = useGame(({ hud }) => hud?.waitsForPlayer);
  if (isWaiting) {
    return (
      <p className={styles.doors} role="status">
        {ride('waits')}
      </p>
    );
  }
  if (seconds === undefined || isRelaxed) return null;
  return (
    <p className={styles.doors} role="timer">
      {isCrowded ? ride('leavesIn', { seconds }) : t('ride.doorsClose', { seconds })}
    </p>
  );
}

/** The ways to spend the ride that are open just now. */
function RideOffers(): ReactNode {
  const { t } = useTranslation('ride');
  const command = useGame((state) => state.command);
  const openOverlay = useGame((state) => state.openOverlay);
  const offersSeats = useGame(({ hud }) => hud?.ride?.offersSeats);
  const offersQuiz = useGame(({ hud }) => hud?.offersQuiz);
  return (
    <>
      {offersSeats && (
        <HudButton hint="guess" onClick={() => command({ kind: 'guess' })}>
          {t('seat.offer')}
        </HudButton>
      )}
      {offersQuiz && (
        <HudButton hint="ask" onClick={() => openOverlay('rideQuiz')}>
          {t('quiz')}
        </HudButton>
      )}
      <ReviewOffer />
    </>
  );
}

/** A ride's choices, at the carriage's foot. A game has its own, and a phone has the plain ones in its row of buttons. */
export function RideControls(): ReactNode {
  const isSmall = useIsSmallScreen();
  const isInGame = useGame(({ hud }) => hud?.ride?.game !== undefined);
  if (isInGame) return null;
  return (
    <div className={styles.choices}>
      <div className={styles.offers}>
        <RideOffers />
        {!isSmall && <DoorsTimer />}
      </div>
      {!isSmall && (
        <div className={styles.controls}>
          <GetOffButton className={styles.getOff} />
          <HurryButton isLabelled />
        </div>
      )}
    </div>
  );
}
