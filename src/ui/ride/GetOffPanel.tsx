import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GetOffGameView } from '../../core/view/rideDisplay';
import { joinSentences } from '../../i18n/format';
import { Icon } from '../kit/Icon';
import { useSettings } from '../stores';
import { SignText } from '../text/SignText';
import { GameFrame } from './GameFrame';
import styles from './GameFrame.module.css';

export function GetOffPanel({ game }: { readonly game: GetOffGameView }): ReactNode {
  const { t } = useTranslation('ride');
  const { notice, noticeOver, heading, shownSide, areDoorsOpen, secondsLeft, verdict } = game;
  const isTouch = useSettings(({ device }) => device === 'touch');
  const help = shownSide ? t(`getOff.side.${shownSide}`) : t('getOff.read');
  return (
    <GameFrame
      game="getOff"
      timer={t(areDoorsOpen ? 'getOff.closeIn' : 'getOff.openIn', { seconds: secondsLeft })}
      isUrgent={areDoorsOpen}
      status={
        verdict ? t(`getOff.verdict.${verdict}`) : joinSentences(help, t(isTouch ? 'getOff.helpTouch' : 'getOff.help'))
      }
      mood={verdict === undefined ? 'playing' : verdict === 'out' ? 'won' : 'lost'}
    >
      <SignText text={notice} size="small" />
      <p className={styles.bearing}>
        {/* An arrow to the display's own side would be taken for the way out. */}
        {!noticeOver && <Icon name={heading} />}
        {noticeOver ? t(`getOff.over.${noticeOver}`) : t('getOff.heading')}
      </p>
    </GameFrame>
  );
}
