import { createElement, useEffect, type ReactNode } from 'react';
import { WorldCanvas } from '../canvas/WorldCanvas';
import { RIDE_PANELS } from '../ui/hud/ridePanels';
import { onDemand } from '../ui/kit/onDemand';
import { rest } from '../ui/kit/rest';
import { SaveAlerts } from '../ui/saves/SaveAlerts';
import { SoundCaptions } from '../ui/sound/SoundCaptions';
import { useGame, useGameStore, useSettings } from '../ui/stores';
import { DIALOGS, isSteering, SCREENS, selectDialog } from './registry';
import styles from './Stage.module.css';

/** Safari has no requestIdleCallback, and a moment after play has begun is quiet enough. */
const PREFETCH_AFTER_MS = 500;
/** Someone who lingers on a menu or the briefing is not waiting for the connection. */
const IDLE_MS = 3000;

const PadTyping = onDemand(async () => (await import('../ui/typing/PadTyping')).PadTyping).View;

function prefetchForPlay(): void {
  rest().prefetch();
  for (const { prefetch } of [...Object.values(DIALOGS), SCREENS.result, ...RIDE_PANELS]) prefetch?.();
}

/** The world, the active screen over it, and any dialog over both. */
export function Stage(): ReactNode {
  const game = useGameStore();
  const screen = useGame((state) => state.screen);
  const dialog = useGame(selectDialog);
  const worldScale = useSettings((settings) => settings.worldScale);
  const hasPad = useSettings(({ device }) => device === 'gamepad');
  const isPlaying = useGame(isSteering);
  useEffect(() => {
    const timer = isPlaying ? setTimeout(prefetchForPlay, PREFETCH_AFTER_MS) : setTimeout(rest().prefetch, IDLE_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, screen]);
  // A view that comes as a dialog goes is still inert when React would focus it.
  useEffect(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('[data-autofocus=true]:not([inert] *)')?.focus();
  }, [screen, dialog]);

  const Screen = SCREENS[screen].View;
  return (
    <main className={styles.stage} data-screen={screen} data-dialog={dialog}>
      <div className={styles.world} data-world>
        <WorldCanvas store={game} scale={worldScale} />
      </div>
      {/* react-aria's dialogs shut off the page by themselves. */}
      <div data-stage-screen inert={dialog === 'briefing'}>
        <Screen />
      </div>
      {dialog && createElement(DIALOGS[dialog].View)}
      {hasPad && <PadTyping key={`${screen} ${dialog}`} />}
      <SoundCaptions />
      <SaveAlerts />
    </main>
  );
}
