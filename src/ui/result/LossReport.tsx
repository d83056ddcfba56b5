import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LossView, ResultView } from '../../core/view/result';
import type { TextView } from '../../core/view/text';
import { joinSentences } from '../../i18n/format';
import { MisreadStop } from '../bus/MisreadStop';
import { useVehicle } from '../bus/useVehicle';
import { LineBadge } from '../kit/LineBadge';
import { Panel } from '../kit/Panel';
import { LossMap } from '../map/LossMap';
import { SignRow } from '../text/SignRow';
import { useGlossary } from '../text/useGlossary';
import { JourneyFigures } from './JourneyFigures';
import { LearnedWords } from './LearnedWords';
import styles from './LossReport.module.css';

interface Props {
  readonly result: ResultView;
  readonly loss: LossView;
  /** Stands under the signs that were followed. */
  readonly children?: ReactNode;
}

/** Every word has its meaning under it, and without the printed line both signs fit on the screen. */
function shown(text: TextView): TextView {
  return { ...text, translation: undefined };
}

/** Why the journey was lost: the signs that were followed beside the one that told the way, every word explained. */
export function LossReport({ result, loss, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { name } = useGlossary();
  const context = useVehicle();
  const { reason, cause, wentTo, boarded, leftBy, rightSign, misread } = loss;
  return (
    <div className={styles.report}>
      <p className={styles.why}>
        {joinSentences(
          t(`result.why.${cause}`, { context, goal: name(result.goal.station) }),
          wentTo && t('result.wentTo', { station: name(wentTo) }),
        )}
      </p>
      <div className={styles.column}>
        {boarded && !misread && (
          <Panel className={styles.wrong}>
            <h3>× {t('result.boarded')}</h3>
            <SignRow text={shown(boarded.platform)} size="small" />
            <SignRow text={shown(boarded.train)} size="small" />
            {boarded.stops.length > 0 && (
              <p className={styles.stops}>
                <LineBadge badge={boarded.badge} />
                {boarded.stops.map(name).join(' → ')}
              </p>
            )}
          </Panel>
        )}
        {leftBy && (
          <Panel className={styles.wrong}>
            <h3>× {t(reason === 'misread' ? 'result.misread' : 'result.leftBy')}</h3>
            <SignRow text={shown(leftBy)} size="small" />
          </Panel>
        )}
        {children}
        <div className={styles.figures}>
          <JourneyFigures result={result} isBrief />
        </div>
      </div>
      <div className={styles.column}>
        {rightSign && (
          <Panel className={styles.right}>
            <h3>
              ○{' '}
              {t(reason === 'misread' ? 'result.wanted' : rightSign.wasRead ? 'result.signRead' : 'result.signMissed')}
            </h3>
            <SignRow text={shown(rightSign)} arrow={rightSign.arrow} size="small" />
          </Panel>
        )}
        {misread && <MisreadStop {...misread} />}
        <LearnedWords words={result.learned} />
        <LossMap className={styles.map} />
      </div>
    </div>
  );
}
