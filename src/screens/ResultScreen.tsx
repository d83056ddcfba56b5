import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outcome } from '../core/journey/state';
import { rankOf } from '../core/progress/experience';
import { useVehicle } from '../ui/bus/useVehicle';
import { Sheet } from '../ui/kit/Sheet';
import { LossMap } from '../ui/map/LossMap';
import { DebuffList } from '../ui/perks/DebuffList';
import { LearnedWords } from '../ui/result/LearnedWords';
import { LossReport } from '../ui/result/LossReport';
import { Moral } from '../ui/result/Moral';
import { WinReport } from '../ui/result/WinReport';
import { ResultActions } from '../ui/result/ResultActions';
import { useGame } from '../ui/stores';
import { useWayBackToSheet } from '../ui/trip/useTripChoice';

const HEADINGS: Readonly<Partial<Record<Outcome['reason'], string>>> = {
  misread: '読み間違い',
  wrongStop: '降り間違い',
  missedStop: '乗り過ごし',
  timeUp: '時間切れ',
  lastTrainGone: '運転終了',
  missedTrains: '乗り遅れ',
};

export function ResultScreen(): ReactNode {
  const { t } = useTranslation();
  const result = useGame((state) => state.result);
  const level = useGame((state) => state.journey?.itinerary.level);
  const profile = useGame((state) => state.profile);
  const rules = useGame((state) => state.catalogue.rules);
  const context = useVehicle();
  useWayBackToSheet();
  if (!result) return null;

  const { outcome } = result;
  const isWon = outcome.kind === 'won';
  const moral = <Moral level={level} loss={isWon ? undefined : outcome.cause} />;
  return (
    <Sheet
      ja={HEADINGS[outcome.reason] ?? (isWon ? '到着' : '乗り間違い')}
      title={t(`result.title.${outcome.reason}`, { context })}
      size="wide"
      footer={<ResultActions isWon={isWon} canGoOn={!isWon && outcome.canGoOn} isLevel={level !== undefined} />}
    >
      {isWon ? (
        <WinReport result={result} win={outcome} gains={result.gains} rank={rankOf(rules, profile)}>
          <LearnedWords words={result.learned} />
          {moral}
        </WinReport>
      ) : (
        <LossReport result={result} loss={outcome}>
          {moral}
        </LossReport>
      )}
      <DebuffList ailments={result.debuffs} showsCause />
      {isWon && !level && <LossMap />}
    </Sheet>
  );
}
