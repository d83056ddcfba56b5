import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANDMARK_KINDS } from '../../core/view/minimap';
import { drawLandmark, drawPointer } from './drawMinimap';
import { PixelCanvas } from './PixelCanvas';
import { paletteOf, type Brush } from './pixels';
import { StationPlan } from './StationPlan';
import styles from './StationPlanTab.module.css';

const KEY_SIZE = { width: 18, height: 18 };
const MIDDLE = { x: 4, y: 4 };
const KEYS = (['party', ...LANDMARK_KINDS] as const).map((kind) => ({
  kind,
  paint: (brush: Brush): void => {
    const colour = paletteOf(brush.canvas);
    if (kind === 'party') drawPointer(brush, MIDDLE, 'up', colour);
    else drawLandmark(brush, MIDDLE, kind, colour);
  },
}));

/** The minimap enlarged, with a key to its marks. */
export function StationPlanTab(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div className={styles.plan}>
        <StationPlan leastTile={1} />
      </div>
      <ul className={styles.keys} aria-hidden>
        {KEYS.map(({ kind, paint }) => (
          <li key={kind}>
            <span className={styles.mark}>
              <PixelCanvas size={KEY_SIZE} paint={paint} />
            </span>
            {t(`minimap.${kind}`)}
          </li>
        ))}
        <li>{t('minimap.unseen')}</li>
      </ul>
    </>
  );
}
