import type { TFunction } from 'i18next';
import { useCallback, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { directionTo } from '../../core/base/grid';
import { leaderTile, type Visit } from '../../core/station/state';
import { minimapMarks } from '../../core/view/minimap';
import { useGameStore } from '../stores';
import { drawMinimap } from './drawMinimap';
import styles from './Minimap.module.css';
import { PixelCanvas } from './PixelCanvas';
import type { Brush } from './pixels';
import { useSize } from './useSize';

function describe(visit: Visit, t: TFunction): string {
  const marks = minimapMarks(visit).map((mark) =>
    t('minimap.mark', {
      what:
        mark.kind === 'platform'
          ? t('minimap.track', { track: mark.track, code: mark.badge.code })
          : t(`minimap.${mark.kind}`),
      way: t(`minimap.way.${directionTo(leaderTile(visit), mark.at)}`),
    }),
  );
  return t('minimap.description', { marks: [...new Set(marks)].join('; ') });
}

/** It changes only with the description, which is dear to word and to lay out at every step. */
function bearingsOf(visit: Visit): string {
  return minimapMarks(visit)
    .map(({ at }) => [at.x, at.y, directionTo(leaderTile(visit), at)])
    .join();
}

function looksTheSame(a: Visit, b: Visit): boolean {
  return a.site === b.site && a.seen === b.seen && a.walk.trail === b.walk.trail && a.walk.facing === b.walk.facing;
}

interface Props {
  /** The fewest of the map's pixels to a tile. A station that does not fit then scrolls with the party. */
  readonly leastTile: number;
  readonly id?: string;
}

/** The station as far as it has been seen, filling its positioned parent. It follows the store without rendering. */
export function StationPlan({ leastTile, id }: Props): ReactNode {
  const { t } = useTranslation();
  const store = useGameStore();
  const frame = useRef<HTMLSpanElement>(null);
  const words = useRef<HTMLSpanElement>(null);
  const size = useSize(frame);
  const paint = useCallback(
    (brush: Brush) => {
      let drawn: Visit | undefined;
      let described: string | undefined;
      const draw = (): void => {
        const scene = store.getState().journey?.scene;
        if (scene?.kind !== 'station' || (drawn && looksTheSame(drawn, scene))) return;
        const bearings = bearingsOf(scene);
        if (bearings !== described || scene.site !== drawn?.site) words.current?.replaceChildren(describe(scene, t));
        [drawn, described] = [scene, bearings];
        drawMinimap(brush, scene, leastTile);
      };
      draw();
      return store.subscribe(draw);
    },
    [store, leastTile, t],
  );
  return (
    <span ref={frame} className={styles.plan}>
      <span ref={words} id={id} className="visually-hidden" />
      {size && <PixelCanvas size={size} paint={paint} />}
    </span>
  );
}
