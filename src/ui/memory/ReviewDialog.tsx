import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { daysToNextReview, dueItems } from '../../core/memory/due';
import { questionOf } from '../../core/memory/review';
import { Dialog } from '../kit/Dialog';
import { Panel } from '../kit/Panel';
import { Hall } from '../quiz/Hall';
import { ReasonButton } from '../quiz/ReasonButton';
import { Step } from '../quiz/Step';
import { useGameStore } from '../stores';
import styles from './boards.module.css';
import { ReviewQuestion } from './ReviewQuestion';
import { ReviewSummary } from './ReviewSummary';
import { StudyStage } from './StudyStage';
import { useLearner } from './useLearner';
import { useReview } from './useReview';
import { WordBoard } from './WordBoard';

/** The short review, over the title or a ride. It never tells how much else is waiting. */
export function ReviewDialog(): ReactNode {
  const { t } = useTranslation(['memory', 'ui']);
  const { review, moveTo, beginAnother } = useReview();
  const learner = useLearner();
  // Nothing but the review itself changes the game while this is open.
  const { catalogue, journey, closeOverlay, openOverlay } = useGameStore().getState();
  const question = questionOf(catalogue, review);

  function ending(): ReactNode {
    const buttons = (
      <>
        {!journey && (
          <ReasonButton tone="dark" onClick={() => openOverlay('placement')}>
            {t('placement.title')}
          </ReasonButton>
        )}
        {dueItems(catalogue, learner, review.day).length > 0 && (
          <ReasonButton onClick={beginAnother}>{t('review.another')}</ReasonButton>
        )}
        <ReasonButton tone="go" autoFocus onClick={closeOverlay}>
          {t(journey ? 'review.toRide' : 'done')}
        </ReasonButton>
      </>
    );
    if (review.items.length > 0) return <ReviewSummary review={review} buttons={buttons} />;
    const days = daysToNextReview(learner.memory, review.day);
    return (
      <>
        <StudyStage remark={t('says.nothing')}>
          <WordBoard ja="運休" over={t('review.noService')} caption={t('review.nothingDue')} />
        </StudyStage>
        <Step buttons={buttons}>
          <Panel tone="light" className={styles.board}>
            <h3>{days === undefined ? t('review.noWords') : t('review.nextIn', { count: days })}</h3>
            <p>{t('review.about')}</p>
          </Panel>
        </Step>
      </>
    );
  }

  return (
    <Dialog ja="復習" title={t('ui:title.review')} size="full" tone="dark" onClose={closeOverlay}>
      <Hall notice={undefined}>
        {question ? <ReviewQuestion review={review} question={question} onMove={moveTo} /> : ending()}
      </Hall>
    </Dialog>
  );
}
