import { useState } from 'react';
import { afterMove, openReview, type Review } from '../../core/memory/review';
import { useGameStore } from '../stores';
import { useLearner } from './useLearner';

interface Reviewing {
  readonly review: Review;
  readonly moveTo: (review: Review) => void;
  readonly beginAnother: () => void;
}

/** Opens today's review, and writes each move to the player's memory. */
export function useReview(): Reviewing {
  const store = useGameStore();
  const learner = useLearner();
  const open = (): Review => {
    const state = store.getState();
    return openReview(state.catalogue, learner, state.today());
  };
  const [review, setReview] = useState(open);
  return {
    review,
    moveTo: (next) => {
      store.getState().changeLearning(({ memory }) => ({ memory: afterMove(memory, review, next) }));
      setReview(next);
    },
    beginAnother: () => setReview(open()),
  };
}
