import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { answerPlacement, place, placementQuestion, standingOf, type Placement } from '../../core/memory/placement';
import { Dialog } from '../kit/Dialog';
import { Hall } from '../quiz/Hall';
import { ReasonButton } from '../quiz/ReasonButton';
import { Step } from '../quiz/Step';
import { useGameStore, useJukebox } from '../stores';
import { useGlossary } from '../text/useGlossary';
import { Answers } from './Answers';
import { PlacementIntro } from './PlacementIntro';
import { PlacementLine } from './PlacementLine';
import { PlacementResult } from './PlacementResult';
import { StudyStage } from './StudyStage';
import { WordBoard } from './WordBoard';

/** The placement test, between journeys. Nothing is changed until its last answer. */
export function PlacementDialog(): ReactNode {
  const { t } = useTranslation('memory');
  const { catalogue, newSeed, today, changeProfile, closeOverlay } = useGameStore().getState();
  const cue = useJukebox((jukebox) => jukebox.cue);
  const { readsKana } = useGlossary();
  const [test, setTest] = useState<Placement>();

  function underWay(sofar: Placement): ReactNode {
    const question = placementQuestion(catalogue, sofar);
    if (!question) return <PlacementResult test={sofar} />;
    const pick = (picked: string | undefined): void => {
      const next = answerPlacement(catalogue, sofar, picked);
      const isOver = standingOf(catalogue, next).next === undefined;
      if (isOver) changeProfile((profile) => place(catalogue, profile, next, today()));
      cue(isOver ? 'levelUp' : 'select');
      setTest(next);
    };
    const { stage, deck, id } = question;
    const pass = <ReasonButton onClick={() => pick(undefined)}>{t('pass')}</ReasonButton>;
    return (
      <>
        <StudyStage remark={t(typeof stage === 'number' ? 'says.words' : `says.${stage}`)}>
          <WordBoard
            ja={id}
            over={t('placement.question', { number: sofar.answers.length + 1 })}
            caption={t(deck === 'kana' ? 'asks.sound' : 'asks.meaning')}
          />
        </StudyStage>
        <PlacementLine standing={standingOf(catalogue, sofar)} />
        <Step buttons={pass}>
          <Answers question={question} onPick={pick} />
        </Step>
      </>
    );
  }

  return (
    <Dialog title={t('placement.title')} size="full" tone="dark" onClose={closeOverlay}>
      <Hall notice={undefined}>
        {test ? (
          underWay(test)
        ) : (
          <PlacementIntro onBegin={() => setTest({ seed: newSeed(), answers: [], readsKana })} />
        )}
      </Hall>
    </Dialog>
  );
}
