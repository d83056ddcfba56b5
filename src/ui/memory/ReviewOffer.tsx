import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { invitesReview } from '../../core/memory/due';
import { HudButton } from '../hud/HudButton';
import { useGame } from '../stores';
import { useLearner } from './useLearner';

/** On a ride, until the day's review is done. */
export function ReviewOffer(): ReactNode {
  const { t } = useTranslation();
  const world = useGame(({ catalogue }) => catalogue);
  const learner = useLearner();
  const today = useGame((state) => state.today);
  const isPractice = useGame(({ practice }) => practice !== undefined);
  const openOverlay = useGame((state) => state.openOverlay);
  const invites = useMemo(() => invitesReview(world, learner, today()), [world, learner, today]);
  return (
    invites &&
    !isPractice && (
      <HudButton hint="review" onClick={() => openOverlay('review')}>
        {t('title.review')}
      </HudButton>
    )
  );
}
