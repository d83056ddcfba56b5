import type { ReactNode } from 'react';
import { classes } from '../kit/classes';
import { Minimap } from '../map/Minimap';
import { useGame } from '../stores';
import { HurryButton } from './HurryButton';
import {
  LiveAct,
  LiveAdvice,
  LiveBusy,
  LiveDepartures,
  LiveGoal,
  LiveLesson,
  LiveNotices,
  LiveParty,
  LivePeek,
  LiveSign,
  LiveWallet,
} from './livePanels';
import { MenuButtons } from './MenuButtons';
import { RideControls, RideDisplay } from './ridePanels';
import { isWide } from './signSize';
import styles from './WideHud.module.css';

function Prompts(): ReactNode {
  // The sign's own panel offers the guess, and the board counts down the wait.
  const canAct = useGame(({ hud }) => hud?.prompt !== undefined && !['guess', 'wait'].includes(hud.prompt.kind));
  const canHurry = useGame(({ hud }) => hud?.canFastForward === true && !hud.ride);
  return (
    <div className={styles.prompts}>
      <LivePeek />
      <LiveBusy />
      {canAct && <LiveAct />}
      {canHurry && !canAct && <HurryButton isLabelled />}
    </div>
  );
}

/** Panels round the edges of a world that fills the window. A long sign takes the place of the card and minimap. */
export function WideHud(): ReactNode {
  const needsRoom = useGame(({ hud }) => hud?.sign !== undefined && isWide(hud.sign));
  const isRiding = useGame(({ hud }) => hud?.ride !== undefined);
  const isInCarriageGame = useGame(({ hud }) => hud?.ride?.game !== undefined);
  return (
    <div className={styles.hud}>
      <div className={styles.top}>
        <div className={classes(styles.left, isRiding && styles.riding)}>
          <RideDisplay />
          <LiveDepartures />
          <div className={styles.lesson} aria-live="polite">
            <LiveLesson />
          </div>
          <LiveNotices />
        </div>
        <div className={styles.right}>
          <LiveGoal />
          <LiveAdvice />
          <div className={styles.menu}>
            <MenuButtons />
          </div>
        </div>
      </div>
      <div className={styles.bottom} hidden={isInCarriageGame}>
        <LiveParty />
        <div className={styles.middle}>
          <Prompts />
          <LiveSign />
          <RideControls />
        </div>
        <div className={styles.corner} hidden={needsRoom}>
          <LiveWallet />
          <Minimap />
        </div>
      </div>
    </div>
  );
}
