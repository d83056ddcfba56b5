import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Deal } from '../../core/minigames/machine/order';
import type { GameEvent } from '../../core/station/state';
import { priceOfTicket } from '../../core/wallet/tickets';
import { refundOf } from '../../core/wallet/wallet';
import { useVehicle } from '../bus/useVehicle';
import { Ja } from '../kit/Ja';
import { Sprite } from '../kit/Sprite';
import { companionName } from '../text/companionName';
import { Name } from '../text/Name';
import { useQuantities, type Quantities } from '../text/useQuantities';
import styles from './Notices.module.css';

function wordDeal(t: TFunction, deal: Deal, sayYen: Quantities['sayYen']): string {
  switch (deal.kind) {
    case 'toppedUp':
      return t('notice.dealt.toppedUp', { amount: sayYen(deal.amount) });
    case 'bought':
      return t('notice.dealt.bought', { amount: sayYen(priceOfTicket(deal.ticket)) });
    case 'refunded':
      return t('notice.dealt.refunded', { amount: sayYen(refundOf(deal)) });
    case 'none':
    case 'adjusted':
      return t(`notice.dealt.${deal.kind}`);
  }
}

/** An event in words. A gate's refusal comes with the Japanese that a real one shows. */
export function NoticeText({ event }: { readonly event: GameEvent }): ReactNode {
  const { t } = useTranslation();
  const { sayYen } = useQuantities();
  const { t: perks } = useTranslation('perks');
  const context = useVehicle();
  const tagged = (ja: string, text: string): ReactNode => (
    <>
      <Ja className={styles.tag}>{ja}</Ja>
      {text}
    </>
  );
  switch (event.kind) {
    case 'learned':
      return (
        <>
          <span className={styles.tag}>{t(event.word.kind === 'word' ? 'notice.newWord' : 'notice.newName')}</span>
          <Name entry={event.word} />
        </>
      );
    case 'troubled':
      return (
        <>
          <Sprite name={`bubble_${event.trouble}`} />
          {t(`notice.troubled.${event.trouble}`, { name: companionName(t, event.follower) })}
        </>
      );
    case 'cardShort':
      return tagged('残高不足', t(`notice.cardShort.${event.at}`, { price: sayYen(event.price) }));
    case 'ticketRefused':
      return tagged('きっぷ', t(`notice.ticketRefused.${event.fault}`));
    case 'fareDue':
      return tagged('精算', t('notice.fareDue', { amount: sayYen(event.amount) }));
    case 'refused':
      return t(`notice.refused.${event.reason}`, { context });
    case 'gatePassed':
      return t('notice.gatePassed', { paid: sayYen(event.paid) });
    case 'transferred':
      return tagged('のりかえ', t('notice.transferred'));
    case 'ticketPassed':
      return t(`notice.ticketPassed.${event.ticket}`);
    case 'attended':
      return event.lent > 0
        ? t('notice.lent', { context, amount: sayYen(event.lent) })
        : t('notice.paidStaff', { amount: sayYen(event.paid) });
    case 'dealt':
      return wordDeal(t, event.deal, sayYen);
    case 'refreshed':
      return t(`notice.refreshed.${event.at}`, { paid: sayYen(event.paid) });
    case 'levelReached':
      return t('notice.levelReached', { level: event.level });
    case 'timeShort':
      return t('notice.timeShort', { seconds: event.seconds });
    case 'quizPaid':
      return t('notice.quizPaid', { score: event.score });
    case 'seated':
    case 'carriedOn':
      return t(`notice.${event.kind}`, { ns: 'ride' });
    case 'stopRequested':
      return t(`requested.${event.by}`, { ns: 'bus' });
    case 'ailing':
      return perks(`debuff.${event.debuff}.warning`);
    case 'doorShut':
      return t('notice.doorShut', { item: perks(`item.${event.item}.name`) });
    case 'machinePressed':
    case 'errandDone':
    case 'errandSlipped':
      return null;
    default:
      return t(`notice.${event.kind}`, { context });
  }
}
