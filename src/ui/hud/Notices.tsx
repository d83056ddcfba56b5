import type { ReactNode } from 'react';
import type { GameEvent } from '../../core/station/state';
import type { Notice } from '../../store/gameState';
import { classes } from '../kit/classes';
import { useGlossary } from '../text/useGlossary';
import styles from './Notices.module.css';
import { NoticeText } from './NoticeText';

const REWARDS: readonly GameEvent['kind'][] = ['learned', 'levelReached', 'kanaUnlocked', 'quizPaid'];
const WARNINGS: readonly GameEvent['kind'][] = [
  'cardShort',
  'ticketRefused',
  'fareDue',
  'troubled',
  'spoiled',
  'ailing',
  'batteryLow',
  'batteryDead',
  'trainMissed',
  'timeShort',
];

function moodOf({ kind }: GameEvent): 'reward' | 'warning' | 'plain' {
  return REWARDS.includes(kind) ? 'reward' : WARNINGS.includes(kind) ? 'warning' : 'plain';
}

export function Notices({ notices }: { readonly notices: readonly Notice[] }): ReactNode {
  const { readsKana } = useGlossary();
  const news = notices.filter(({ event }) => !(readsKana && event.kind === 'kanaUnlocked'));
  return (
    <div className={styles.notices} role="log">
      {news.map(({ id, event }) => (
        <p key={id} className={classes(styles.notice, styles[moodOf(event)])}>
          <NoticeText event={event} />
        </p>
      ))}
    </div>
  );
}
