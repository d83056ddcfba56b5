import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { HudView } from '../../core/view/hud';
import type { AtMachineView } from '../../core/view/machine';
import { formatDuration, formatYen } from '../../i18n/format';
import { LineBadge } from '../kit/LineBadge';
import { Pips } from '../kit/Pips';
import { Sprite } from '../kit/Sprite';
import { useGame } from '../stores';
import { companionName } from '../text/companionName';
import { Name } from '../text/Name';
import { useQuantities } from '../text/useQuantities';
import styles from './Errand.module.css';
import { Legend } from './Legend';

interface Props {
  readonly sight: AtMachineView;
  readonly hud: Pick<HudView, 'goal' | 'party' | 'wallet' | 'limits'>;
}

const PATIENCE_STEPS = 10;
/** One more joins the queue for every few steps of patience that go. */
const QUEUE = ['suit', 'office', 'student', 'senior'];

function wishOf(
  t: TFunction<'machines'>,
  { game }: AtMachineView,
  { tickets, battery }: HudView['wallet'],
  shortBy: string,
): string {
  const { kind, page, short, figures, cash } = game;
  if (page === 'timedOut') return t('wish.timedOut');
  if (page === 'map') return t('wish.findFare');
  if (page === 'take') return t('wish.take');
  if (kind === 'adjuster' && short === 0) return t('wish.nothingDue');
  if (page === 'row') return t('wish.findMachine');
  if (page === 'pay') {
    const [price, inserted] = figures;
    return t(price!.amount > inserted!.amount + cash ? 'wish.tooDear' : 'wish.pay');
  }
  if (page === 'method') return t('wish.inCash');
  if (kind === 'charger') return short > 0 ? t('wish.short', { amount: shortBy }) : t('wish.topUp');
  if (page === 'heads') return t('wish.heads');
  if (kind === 'ticketMachine') return t('wish.tickets');
  return t(
    tickets.some(({ isInUse }) => isInUse) ? 'wish.byTicket' : battery === 0 ? 'wish.byDeadPhone' : 'wish.byCard',
  );
}

/** What the player has to keep in mind at a machine, in their own language. */
export function Errand({ sight, hud: { goal, party, wallet, limits } }: Props): ReactNode {
  const { t } = useTranslation('machines');
  const { sayYen } = useQuantities();
  const { t: ui } = useTranslation();
  const companions = useGame(({ catalogue }) => catalogue.companions);
  const { kind, cash, noted, patience } = sight.game;
  const sellsTickets = kind === 'ticketMachine';
  return (
    <section className={styles.errand}>
      {sellsTickets && (
        <p className={styles.goal}>
          <span className="visually-hidden">{t('goTo')}</span>
          <LineBadge badge={goal.badge} />
          <Name entry={goal.station} inJapanese={goal.inJapanese} />
        </p>
      )}
      <p className={styles.wish} role="status" data-page={sight.game.page}>
        {wishOf(t, sight, wallet, sayYen(sight.game.short))}
      </p>
      {sellsTickets && (
        <ul className={styles.party} aria-label={t('party')}>
          <li>
            <Sprite name="player_down_0" />
            <span className="visually-hidden">{t('you')}</span>
          </li>
          {party.followers.map(({ id, sprite }) => (
            <li key={id}>
              <Sprite name={`${sprite}_down_0`} />
              <span className="visually-hidden">{companionName(ui, id)}</span>
              {companions[id]?.isChild && <span className={styles.child}>{t('child')}</span>}
            </li>
          ))}
        </ul>
      )}
      {noted && (
        <p className={styles.noted}>
          <span className="visually-hidden">{t('noted')}</span>
          <Legend text={sight.texts[noted.ja]} isBare />
          {formatYen(noted.adult)}
        </p>
      )}
      <p>{t('cash', { amount: sayYen(cash) })}</p>
      {limits.secondsLeft !== undefined && (
        <p className={styles.time} role="timer">
          {t('timeLeft', { time: formatDuration(limits.secondsLeft) })}
        </p>
      )}
      {patience !== undefined && (
        <div className={styles.queue} data-restless={patience <= PATIENCE_STEPS / 3 || undefined}>
          <span className={styles.people}>
            {QUEUE.slice(0, 1 + Math.floor((PATIENCE_STEPS - patience) / 3)).map((who) => (
              <Sprite key={who} name={`commuter_${who}_down_0`} />
            ))}
          </span>
          <span aria-hidden>{t('queue')}</span>
          <Pips filled={patience} of={PATIENCE_STEPS} label={`${t('queue')} ${patience}/${PATIENCE_STEPS}`} />
        </div>
      )}
    </section>
  );
}
