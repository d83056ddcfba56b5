import { DIRECTIONS, manhattan, neighbour, type Point } from '../base/grid';
import { yen, type Yen } from '../base/units';
import { isBehindGates, zoneAt, type Machine } from '../level/layout';
import { routeFare } from '../network/fares';
import type { OperatorId, Run } from '../network/types';
import { chooseTickets, inCoins, priceFor, priceOfTicket, type Ticket, type TicketFault } from '../wallet/tickets';
import { isPhoneDead, passageOf, prepay, refundOf, spend, type Wallet } from '../wallet/wallet';
import { headsOf, leaderTile, type Site, type Visit } from './state';

// What gates and trains want of the party. Gates, machines and the attendant all go by these answers.

export type Payment =
  /** `charge` is what the gate first moves from cash to the card. */
  | { readonly kind: 'tap'; readonly price: Yen; readonly charge: Yen }
  | { readonly kind: 'showTickets'; readonly tickets: readonly Ticket[] }
  /** The passage is paid for already, or the gate leads to no trains. */
  | { readonly kind: 'free' };

export type Lack =
  | { readonly kind: 'balance'; readonly price: Yen; readonly short: Yen }
  | { readonly kind: 'ticket'; readonly wanted: Ticket; readonly fault: TicketFault }
  /** `each` is one adult's part of what is due in cash. */
  | { readonly kind: 'fare'; readonly due: Yen; readonly each: Yen };

export function isLack(toll: Payment | Lack): toll is Lack {
  return toll.kind === 'balance' || toll.kind === 'ticket' || toll.kind === 'fare';
}

function byCard({ wallet, site }: Visit, price: Yen): Payment | Lack {
  if (price <= wallet.balance) return { kind: 'tap', price, charge: yen(0) };
  const { autoCharge } = site.world.rules.money;
  const short = yen(price - wallet.balance);
  if (autoCharge === 0 || short > wallet.cash) return { kind: 'balance', price, short };
  return { kind: 'tap', price, charge: yen(Math.min(wallet.cash, Math.ceil(short / autoCharge) * autoCharge)) };
}

function byTicket({ wallet }: Visit, wanted: Ticket): Payment | Lack {
  const tickets = chooseTickets(wallet.tickets, wanted);
  return typeof tickets === 'string' ? { kind: 'ticket', wanted, fault: tickets } : { kind: 'showTickets', tickets };
}

export function exitToll(visit: Visit): Payment | Lack {
  const { tickets, ridden, paid } = passageOf(visit.wallet);
  const each = yen(Math.max(0, routeFare(visit.site.world.network, ridden) - paid));
  if (tickets.length === 0 && !isPhoneDead(visit.wallet, visit.tick)) return byCard(visit, each);
  // Only the leader's card is ever counted, while tickets are for everyone.
  const due = tickets.length === 0 ? inCoins(each) : priceFor(headsOf(visit), each);
  return due > 0 ? { kind: 'fare', due, each } : { kind: 'free' };
}

function entryToll(visit: Visit, operator: OperatorId | undefined): Payment | Lack {
  const { site, wallet, tick } = visit;
  if (operator === undefined) return { kind: 'free' };
  const fare = site.entryFare(operator);
  // No fare is a day pass, and no machine could sell a ticket for it.
  const canTap = fare === 0 || (!site.terms.paperOnly && !isPhoneDead(wallet, tick));
  const isChanging = wallet.passage !== undefined && (wallet.passage.tickets.length > 0 || canTap);
  const onPaper = byTicket(visit, { kind: 'fare', operator, amount: inCoins(fare), ...headsOf(visit) });
  // Tickets bought for this gate come first, even after a transfer gate, or they would be paid for twice.
  if (!isLack(onPaper)) return onPaper;
  if (isChanging) return { kind: 'free' };
  return canTap ? byCard(visit, fare) : onPaper;
}

export function tollAt(visit: Visit, gate: Point): Payment | Lack {
  const { layout } = visit.site;
  if (isBehindGates(layout, leaderTile(visit))) return exitToll(visit);
  const [operator] = DIRECTIONS.flatMap(
    (side) => layout.operatorByZone.get(zoneAt(layout, neighbour(gate, side))) ?? [],
  );
  return entryToll(visit, operator);
}

/** What a train wants at its doors: a limited express may need a ticket of its own. */
export function tollOfTrain(visit: Visit, run: Run | undefined): Payment | Lack {
  const { terms, world } = visit.site;
  if (!run?.surcharge || !terms.expressTickets) return { kind: 'free' };
  const { operator } = world.network.lines.get(run.from.line)!;
  return byTicket(visit, { kind: 'express', operator, amount: run.surcharge, ...headsOf(visit) });
}

export function nearestGate(visit: Visit): Point | undefined {
  const here = leaderTile(visit);
  return visit.site.layout.gates.reduce<Point | undefined>(
    (best, gate) => (!best || manhattan(gate, here) < manhattan(best, here) ? gate : best),
    undefined,
  );
}

export function costOf(lack: Lack): Yen {
  if (lack.kind === 'ticket') return priceOfTicket(lack.wanted);
  return lack.kind === 'balance' ? lack.short : lack.due;
}

/** By card, of the cheapest ride from an operator's gates that goes the right way, or else of any ride. */
export function cheapestFareAhead({ faresAhead, entryFare }: Site, operator: OperatorId): number {
  const fares = faresAhead(operator).map(({ byCard }) => byCard);
  return fares.length > 0 ? Math.min(...fares) : entryFare(operator);
}

function canSettle({ kind, operator }: Machine, { wallet, site }: Visit, lack: Lack): boolean {
  if (lack.kind === 'ticket') {
    // Nobody should have to think of buying too cheap a ticket in order to get in.
    const price = priceFor(lack.wanted, inCoins(cheapestFareAhead(site, operator)));
    return kind === 'ticketMachine' && operator === lack.wanted.operator && wallet.cash + refundOf(wallet) >= price;
  }
  if (kind === 'adjuster') return wallet.cash >= inCoins(costOf(lack));
  const { leastTopUp } = site.world.rules.money;
  return (
    kind === 'charger' && lack.kind === 'balance' && wallet.cash >= Math.ceil(lack.short / leastTopUp) * leastTopUp
  );
}

/** A machine on this side of the gates that would see to a lack, with the cash that the party has. */
export function machineFor(visit: Visit, lack: Lack): Machine | undefined {
  const { layout } = visit.site;
  const zone = zoneAt(layout, leaderTile(visit));
  return layout.machines.find((machine) => zoneAt(layout, machine.at) === zone && canSettle(machine, visit, lack));
}

export function payFareDue(wallet: Wallet, { due, each }: Extract<Lack, { kind: 'fare' }>): Wallet {
  return prepay(spend(wallet, 'cash', due), each);
}
