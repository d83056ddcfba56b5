import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ResultView } from '../../core/view/result';
import { formatDuration } from '../../i18n/format';
import { useQuantities } from '../text/useQuantities';
import { Figures } from './Figures';

interface Props {
  readonly result: ResultView;
  readonly isBrief?: boolean;
}

export function JourneyFigures({ result, isBrief = false }: Props): ReactNode {
  const { t } = useTranslation();
  const { sayYen } = useQuantities();
  const { outcome, seconds, steps, gatePassages, balance, cash } = result;
  return (
    <Figures
      title={t('result.journey')}
      isBrief={isBrief}
      rows={[
        [t(outcome.kind === 'won' ? 'result.totalTime' : 'result.time'), formatDuration(seconds)],
        [t('result.steps'), steps],
        [t('result.gatePassages'), gatePassages],
        [t('result.balance'), sayYen(balance)],
        [t('wallet.cash'), sayYen(cash)],
      ]}
    />
  );
}
