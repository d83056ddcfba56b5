import { yen, type Yen } from '../../base/units';
import { priceOfTicket } from '../../wallet/tickets';
import { refundOf } from '../../wallet/wallet';
import type { Deal, MachineSetup } from './order';
import { cardOf, moneyOf, RECEIPT, ticketThing } from './pocket';
import { backKey, goTo, key, menu, screen, type Live, type Position, type Screen, type Step } from './screen';
import { tuningOf } from './tuning';
import type { Face, Thing } from './view';
import { PROMPTS, WORDS } from './wording';

// The pages that every machine ends with.

function priceOf(setup: MachineSetup, deal: Deal): Yen {
  if (deal.kind === 'toppedUp') return deal.amount;
  if (deal.kind === 'bought') return priceOfTicket(deal.ticket);
  if (deal.kind === 'refunded') return yen(0 - refundOf(deal));
  return setup.kind === 'adjuster' ? setup.due : yen(0);
}

function sumOf(pieces: readonly Yen[]): Yen {
  return yen(pieces.reduce((sum, piece) => sum + piece, 0));
}

function changeIn(tray: readonly Thing[]): Yen | undefined {
  return tray.find(({ kind }) => kind === 'change')?.amount;
}

export function cashInHand({ setup, step }: Position): Yen {
  if (step.page === 'pay') return yen(setup.cash - sumOf(step.fed));
  return step.page === 'take' ? yen(setup.cash - priceOf(setup, step.deal) - (changeIn(step.tray) ?? 0)) : setup.cash;
}

function isOnCard(setup: MachineSetup, deal: Deal): boolean {
  return deal.kind === 'toppedUp' || (setup.kind === 'adjuster' && setup.cameBy === 'card');
}

function goodsOf(setup: MachineSetup, deal: Deal): Thing[] {
  if (isOnCard(setup, deal)) return [cardOf(setup)];
  if (deal.kind === 'bought') return [ticketThing(deal.ticket, 'ticket')];
  return deal.kind === 'adjusted' ? [{ button: 'ticket', kind: 'ticket', ja: WORDS.exitTicket }] : [];
}

export function toTray(position: Position, deal: Deal, paid = 0): Position {
  const amount = yen(paid - priceOf(position.setup, deal));
  const change: Thing[] = amount > 0 ? [{ button: 'change', kind: 'change', amount }] : [];
  return goTo(position, { page: 'take', deal, tray: [...goodsOf(position.setup, deal), ...change], hasReceipt: false });
}

export function toPayment(position: Position, deal: Deal): Position {
  return goTo(
    position,
    tuningOf(position.setup).asksMethod ? { page: 'method', deal } : { page: 'pay', deal, fed: [] },
  );
}

function priceFigure(setup: MachineSetup, deal: Deal): Face['figures'][number] {
  const ja = deal.kind === 'toppedUp' ? WORDS.topUpAmount : deal.kind === 'adjusted' ? WORDS.due : WORDS.total;
  return { ja, amount: priceOf(setup, deal) };
}

export function methodScreen(position: Position, deal: Deal): Screen {
  const cash = key(WORDS.cash, goTo(position, { page: 'pay', deal, fed: [] }));
  return screen(
    { prompt: PROMPTS.chooseMethod, figures: [priceFigure(position.setup, deal)] },
    { keys: menu(position, [cash], [WORDS.credit, WORDS.points]), footer: [backKey(position)] },
  );
}

export function payScreen(position: Position, { deal, fed }: Extract<Step, { page: 'pay' }>): Screen {
  const price = priceFigure(position.setup, deal);
  const inserted = sumOf(fed);
  const hand = moneyOf(position.setup, fed).map((money): Live<Thing> => {
    const paid = inserted + money.amount!;
    const waiting = goTo(position, { page: 'pay', deal, fed: [...fed, money.amount!] });
    return [money, paid >= price.amount ? toTray(position, deal, paid) : waiting];
  });
  return screen(
    {
      prompt: PROMPTS.insertMoney,
      figures: [price, { ja: WORDS.inserted, amount: inserted }],
      lit: ['notes', 'coins'],
    },
    { hand, footer: [backKey(position)] },
  );
}

function promptToTake({ kind }: Deal, thing: Thing | undefined): string {
  if (thing?.kind === 'card') return PROMPTS.takeCard;
  if (thing?.kind === 'receipt') return PROMPTS.takeReceipt;
  if (thing?.kind === 'ticket') return kind === 'adjusted' ? PROMPTS.takeExitTicket : PROMPTS.takeTicket;
  return kind === 'refunded' ? PROMPTS.takeMoney : PROMPTS.takeChange;
}

export function takeScreen(position: Position, step: Extract<Step, { page: 'take' }>): Screen {
  const { setup } = position;
  const { deal, tray, hasReceipt } = step;
  const change = changeIn(tray);
  const figures = [
    ...(isOnCard(setup, deal) ? [{ ja: WORDS.balance, amount: yen(setup.balance! + priceOf(setup, deal)) }] : []),
    ...(change ? [{ ja: deal.kind === 'refunded' ? WORDS.refund : WORDS.change, amount: change }] : []),
  ];
  const printed = goTo(position, { ...step, tray: [...tray, RECEIPT], hasReceipt: true });
  return screen(
    { prompt: promptToTake(deal, tray[0]), figures },
    {
      hand: [],
      tray: tray.map((thing) => [thing, goTo(position, { ...step, tray: tray.filter((other) => other !== thing) })]),
      footer: hasReceipt || deal.kind === 'refunded' ? [] : [key(WORDS.receipt, printed)],
    },
  );
}
