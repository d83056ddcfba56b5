import { useTranslation } from 'react-i18next';

export interface Quantities {
  readonly sayYen: (amount: number) => string;
  /** Such as "17 min 30 s", which nobody takes for a time of day. */
  readonly saySpan: (seconds: number) => string;
}

/** As the player's language writes them: a Swede reads the ¥1,267 of Japan's machines as a little over one yen. */
export function useQuantities(): Quantities {
  const { t } = useTranslation();
  return {
    sayYen: (amount) => t('quantity.yen', { amount }),
    saySpan: (span) => {
      const [minutes, seconds] = [Math.floor(span / 60), Math.floor(span % 60)];
      return t(`quantity.${minutes === 0 ? 'seconds' : seconds === 0 ? 'minutes' : 'both'}`, { minutes, seconds });
    },
  };
}
