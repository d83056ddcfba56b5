import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Level } from '../../core/level/schema';
import { isSpent } from '../../core/progress/recordOccasion';
import { skillPoints } from '../../core/progress/skills';
import { finaleOf } from '../../core/progress/story';
import { LAST_SCENE } from '../../core/story/cue';
import type { GameState } from '../../store/gameState';
import { selectOrigin, selectWaitingReward } from '../../store/selectors';
import { setOutFor } from '../../store/storyScenes';
import { Button } from '../kit/Button';
import { useGame, useGameStore } from '../stores';

function selectNextLevel({ catalogue, journey }: GameState): Level | undefined {
  const id = journey?.itinerary.level?.id;
  const following = catalogue.levels.filter(({ after }) => id !== undefined && after === id);
  return following.find(({ kind }) => kind === 'main') ?? following[0];
}

function selectIsFinale({ catalogue, journey, practice }: GameState): boolean {
  return !practice && journey?.itinerary.level?.id === finaleOf(catalogue.levels)?.id;
}

interface Step {
  readonly label: string;
  readonly run: () => void;
}

/** The ways on from a result. The yellow one is what a player would most likely do next. */
export function ResultActions({
  isWon,
  canGoOn,
  isLevel,
}: Record<'isWon' | 'canGoOn' | 'isLevel', boolean>): ReactNode {
  const { t } = useTranslation();
  const { t: modeText } = useTranslation('modes');
  const store = useGameStore();
  const { retry, goOn, goTo, openOverlay } = store.getState();
  const next = useGame(selectNextLevel);
  const hasReward = useGame(
    (state) => isLevel && selectWaitingReward(state)?.id === state.journey?.itinerary.level?.id,
  );
  const hasSkillPoint = useGame(({ catalogue, profile, practice }) => !practice && skillPoints(catalogue, profile) > 0);
  const isFinale = useGame(selectIsFinale);
  const origin = useGame(selectOrigin);
  const mayRetry = useGame(({ journey, profile }) => !journey || !isSpent(profile, journey.itinerary));
  const wayBack = {
    levels: t('result.toLevels'),
    trip: t('result.toTrips'),
    daily: isWon ? modeText('daily.share') : t('title.daily'),
    endless: modeText(isWon ? 'endless.onward' : mayRetry ? 'endless.toRun' : 'endless.toScore'),
  }[origin];

  const steps: readonly (Step | false | undefined)[] = [
    canGoOn && mayRetry && { label: t('result.goOn'), run: goOn },
    isWon && hasReward && { label: t('result.reward'), run: () => openOverlay('reward') },
    isWon && isFinale && { label: modeText('ending.seeOff'), run: () => setOutFor(store.getState(), LAST_SCENE) },
    isWon && next && { label: t('result.next'), run: () => setOutFor(store.getState(), next.id) },
  ];
  const likeliest = steps.find(Boolean) || undefined;
  const [mustRetry, isLast] = [!isWon && mayRetry && !likeliest, (isWon || !mayRetry) && !likeliest];
  return (
    <>
      <Button tone={isLast ? 'go' : 'light'} autoFocus={isLast} onClick={() => goTo(origin)}>
        {wayBack}
      </Button>
      {isWon && hasSkillPoint && <Button onClick={() => goTo('skills')}>{t('result.toSkills')}</Button>}
      {isWon && !hasSkillPoint && (
        <Button hint="words" onClick={() => openOverlay('words')}>
          {t('words.title')}
        </Button>
      )}
      {mayRetry && (
        <Button tone={mustRetry ? 'go' : 'light'} hint="retry" autoFocus={mustRetry} onClick={retry}>
          {t(isWon ? 'result.replay' : 'result.retry')}
        </Button>
      )}
      {likeliest && (
        <Button tone="go" hint="act" autoFocus onClick={likeliest.run}>
          {likeliest.label}
        </Button>
      )}
    </>
  );
}
