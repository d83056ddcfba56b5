import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Score } from '../../core/score/score';
import type { ResultView } from '../../core/view/result';
import { useQuantities } from '../text/useQuantities';
import { Figures } from './Figures';

type Part = keyof Score['parts'];

/** The others are listed at 0 too, to show what there was to win. */
const ONLY_IF_ANY: readonly Part[] = ['topUps', 'quiz', 'loans'];

interface Props extends Pick<ResultView, 'spent' | 'topUps'> {
  readonly score: Score;
}

export function ScoreFigures({ score: { parts, total }, spent, topUps }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const { sayYen } = useQuantities();
  const written = (points: number): string => points.toLocaleString(i18n.language).replace('−', '-');
  const rows = (Object.keys(parts) as Part[])
    .filter((part) => parts[part] !== 0 || !ONLY_IF_ANY.includes(part))
    .map((part) => [t(`result.score.${part}`, { spent: sayYen(spent), topUps }), written(parts[part])] as const);
  return <Figures title={t('result.score.title')} total={written(total)} rows={rows} />;
}
