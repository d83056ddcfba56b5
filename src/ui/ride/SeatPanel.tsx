import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SeatGameView } from '../../core/view/rideDisplay';
import { Portrait } from '../kit/Portrait';
import { useGame, useSettings } from '../stores';
import { companionName } from '../text/companionName';
import { SignText } from '../text/SignText';
import { GameFrame } from './GameFrame';
import styles from './GameFrame.module.css';

const URGENT_SEC = 4;

export function SeatPanel({ game }: { readonly game: SeatGameView }): ReactNode {
  const { t } = useTranslation('ride');
  const { t: ui } = useTranslation();
  const { signs, waiting, secondsLeft, verdict } = game;
  const companions = useGame(({ catalogue }) => catalogue.companions);
  const isTouch = useSettings(({ device }) => device === 'touch');
  const entitled = waiting.find(({ hasPriority }) => hasPriority);
  const help = [
    t(isTouch ? 'seat.helpTouch' : 'seat.help'),
    entitled ? t('seat.priorityFor', { name: companionName(ui, entitled.id) }) : t('seat.mind'),
  ];
  return (
    <GameFrame
      game="seat"
      timer={t('seat.timer', { seconds: secondsLeft })}
      isUrgent={secondsLeft <= URGENT_SEC}
      status={verdict ? t(`seat.verdict.${verdict}`) : help.join(' ')}
      mood={verdict === undefined ? 'playing' : verdict === 'seated' ? 'won' : 'lost'}
    >
      {signs.map((sign) => (
        <SignText key={sign.ja} text={sign} size="small" />
      ))}
      {!verdict && (
        <p className={styles.queue} role="img" aria-label={t('seat.standing', { number: waiting.length + 1 })}>
          {[...waiting.map(({ id }) => companions[id]!.sprite), 'player'].map((sprite) => (
            <Portrait key={sprite} sprite={sprite} />
          ))}
        </p>
      )}
    </GameFrame>
  );
}
