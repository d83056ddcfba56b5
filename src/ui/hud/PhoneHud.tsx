import { useRef, type ReactNode } from 'react';
import type { HudView } from '../../core/view/hud';
import { Icon } from '../kit/Icon';
import { useHasMoreBelow } from '../kit/useHasMoreBelow';
import { Minimap } from '../map/Minimap';
import { useGame } from '../stores';
import {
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
import styles from './PhoneHud.module.css';
import { OverlayButton, PhoneHudButtons } from './PhoneHudButtons';
import { DoorsTimer, RideControls, RideDisplay } from './ridePanels';
import { useWorldInSight } from './useWorldInSight';

function whatIsRead({ ride, sign }: HudView): 'ride' | 'platform' | 'sign' | undefined {
  return ride ? 'ride' : sign && (sign.style === 'platform' ? 'platform' : 'sign');
}

/**
 * Two boxes beside the world, which keeps its size as panels come and go: what is read rises over its foot.
 * Countdowns and buttons stand outside the part that can scroll, and what must be read comes first in it.
 */
export function PhoneHud(): ReactNode {
  const reading = useGame(({ hud }) => hud && whatIsRead(hud));
  const [isOnPlatform, isReading] = [reading === 'platform', reading !== undefined];
  // At the journey's end the way out matters more than a platform's sign.
  const hasArrived = useGame(({ hud }) => hud?.goal.advice?.kind === 'exit') && isOnPlatform;
  const desk = useRef<HTMLDivElement>(null);
  useWorldInSight(desk);
  const panels = useRef<HTMLDivElement>(null);
  const hasMore = useHasMoreBelow(panels);
  return (
    <>
      <div className={styles.status}>
        <LiveGoal>
          <div className={styles.notices}>
            <LiveNotices />
          </div>
        </LiveGoal>
        <div className={styles.belongings}>
          <LiveParty />
          <LiveWallet />
          <OverlayButton overlay="pause" />
          <div className={styles.aside} aria-live="polite">
            {isReading && <LiveLesson />}
          </div>
        </div>
      </div>
      <div ref={desk} className={styles.desk} data-desk={reading}>
        <div className={styles.countdown}>{isOnPlatform && <LiveDepartures />}</div>
        <div ref={panels} className={styles.panels}>
          {hasArrived && <LiveAdvice />}
          <LiveSign />
          <RideDisplay />
          <LivePeek />
          <div className={styles.slot} aria-live="polite">
            {!isReading && <LiveLesson />}
          </div>
          {!isOnPlatform && <LiveDepartures />}
          {!hasArrived && <LiveAdvice />}
          <div className={styles.spare}>
            <Minimap className={styles.minimap} />
          </div>
        </div>
        {hasMore && (
          <div className={styles.more} data-more>
            <Icon name="down" />
          </div>
        )}
        <div className={styles.offers}>
          <RideControls />
        </div>
        <LiveBusy />
        <DoorsTimer />
        <PhoneHudButtons />
      </div>
    </>
  );
}
