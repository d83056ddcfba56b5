import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RideView } from '../../core/view/rideDisplay';
import { BusDisplay } from '../bus/BusDisplay';
import { classes } from '../kit/classes';
import { LineBadge } from '../kit/LineBadge';
import { onDemand } from '../kit/onDemand';
import { useGame } from '../stores';
import { SignText } from '../text/SignText';
import styles from './RideDisplay.module.css';
import { StopStrip } from './StopStrip';
import { Ticker } from './Ticker';

/** With more, the top row would wrap and hide the carriage's windows. */
const MOST_LARGE_CHARACTERS = 20;

const GAME_PANEL = onDemand(async () => (await import('./CarriagePanel')).CarriagePanel);

function Screen({ ride }: { readonly ride: RideView }): ReactNode {
  const { badge, train, announcement, stop, ahead } = ride;
  if (ride.bus) return <BusDisplay announcement={announcement} bus={ride.bus} />;
  if (!stop || !ahead) return <Ticker ride={ride} />;
  const isWordy = train.ja.length + announcement.ja.length > MOST_LARGE_CHARACTERS;
  return (
    <div className={styles.display}>
      <div className={styles.head} style={{ borderColor: badge.colour }}>
        <p className={styles.train}>
          <LineBadge badge={badge} />
          <SignText text={train} size="small" />
        </p>
        <p className={styles.announcement} aria-live="polite" aria-atomic>
          <SignText text={announcement} size={isWordy ? 'small' : 'big'} />
          <LineBadge badge={stop.badge} />
        </p>
      </div>
      <StopStrip ahead={ahead} />
    </div>
  );
}

/** The display over a train's doors, or the panel of a game in the carriage. */
export function RideDisplay({ className }: { readonly className?: string | undefined }): ReactNode {
  const { t } = useTranslation('trip');
  const ride = useGame(({ hud }) => hud?.ride);
  const { t: bus } = useTranslation('bus');
  const isRiding = ride !== undefined;
  useEffect(() => {
    if (isRiding) GAME_PANEL.prefetch();
  }, [isRiding]);
  if (!ride) return null;
  if (ride.game) return <GAME_PANEL.View />;
  return (
    <section className={classes(styles.ride, className)} aria-label={ride.bus ? bus('display') : t('ride.display')}>
      <Screen ride={ride} />
    </section>
  );
}
