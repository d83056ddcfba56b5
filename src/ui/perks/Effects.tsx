import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isStat } from '../../core/stats/modifiers';
import type { Modifier, StatsData } from '../../core/stats/schema';
import { classes } from '../kit/classes';
import { useGame } from '../stores';
import { useQuantities, type Quantities } from '../text/useQuantities';
import styles from './Effects.module.css';

function changeOf(
  { tunable }: StatsData,
  { target, add = 0, percent }: Modifier,
  sayYen: Quantities['sayYen'],
): string {
  const amount = Math.abs(percent ?? add);
  const unit = percent === undefined ? tunable[target]?.unit : 'percent';
  const written = {
    percent: `${amount}%`,
    share: `${Math.round(amount * 100)}%`,
    yen: sayYen(amount),
    plain: amount,
  }[unit ?? 'plain'];
  return `${(percent ?? add) < 0 ? '-' : '+'}${written}`;
}

interface Props {
  readonly modifiers: readonly Modifier[];
  readonly className?: string | undefined;
}

/** What an item or a debuff does, worded from its data so that the two cannot disagree. */
export function Effects({ modifiers, className }: Props): ReactNode {
  const { t } = useTranslation('perks');
  const { sayYen } = useQuantities();
  const stats = useGame((state) => state.catalogue.stats);
  return (
    <span className={classes(styles.effects, className)}>
      {modifiers.map((modifier) => {
        const [{ target }, change] = [modifier, changeOf(stats, modifier, sayYen)];
        const ruleKey: string = `effect.${target.replaceAll('.', '_')}`;
        return (
          <span key={target}>{isStat(target) ? `${t(`stat.${target}`)} ${change}` : t(ruleKey, { change })} </span>
        );
      })}
    </span>
  );
}
