import { useMemo } from 'react';
import type { Learner } from '../../core/memory/due';
import { selectKnowledge } from '../../store/selectors';
import { useGame } from '../stores';
import { useGlossary } from '../text/useGlossary';

/** Whom a review is for. */
export function useLearner(): Learner {
  const memory = useGame(({ profile }) => profile.memory);
  const knowledge = useGame(selectKnowledge);
  const { readsKana } = useGlossary();
  return useMemo(() => ({ memory, knowledge, readsKana }), [memory, knowledge, readsKana]);
}
