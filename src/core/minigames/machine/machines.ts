import { ticksOf, yen, type Yen } from '../../base/units';
import { chooseTickets } from '../../wallet/tickets';
import type { Input, Minigame } from '../contract';
import type { Deal, MachineResult, MachineSetup, Page } from './order';
import { FIRST_PAGE, shownAt } from './pages';
import { cashInHand } from './paying';
import { goTo, type Position } from './screen';
import { tuningOf } from './tuning';
import { CANCEL, type MachineView } from './view';
import { REFUSALS } from './wording';

export type { MachineView };

export interface MachineState extends Pick<MachineView, 'refusal' | 'tried' | 'swallowed'> {
  readonly position: Position;
  /** Ticks until the machine answers again. */
  readonly jam: number;
  /** Ticks that the queue has put up with, wrong moves included. */
  readonly waited: number;
  readonly hasLeft: boolean;
}

const PATIENCE_STEPS = 10;

/** In ticks; 0 where nobody waits. */
function patienceOf(setup: MachineSetup): number {
  return ticksOf(
    tuningOf(setup).patienceSec * setup.world.machines.patienceFactor[setup.kind] * setup.world.rules.limits.timeFactor,
  );
}

function input(state: MachineState, given: Input): MachineState {
  const { position, swallowed } = state;
  const button = given.kind === 'press' ? given.button : given.kind === 'cancel' ? CANCEL : undefined;
  if (button === undefined || result(state)) return state;
  if (button === CANCEL) return { ...state, hasLeft: true };
  const { moves, face } = shownAt(position);
  const move = moves.get(button);
  if (!move || state.jam > 0) return state;
  if (typeof move === 'string') {
    const { jamSec, mistakeSec } = tuningOf(position.setup);
    const tried = [...new Set([...state.tried, button])];
    return { ...state, refusal: move, tried, jam: ticksOf(jamSec), waited: state.waited + ticksOf(mistakeSec) };
  }
  const thing = face.hand.find((held) => held.button === button);
  return {
    ...state,
    position: move,
    refusal: undefined,
    tried: [],
    swallowed: thing ? { thing, count: (swallowed?.count ?? 0) + 1 } : swallowed,
  };
}

function tick(state: MachineState): MachineState {
  const { position, jam } = state;
  const { page } = position.step;
  if (page === 'take' || state.hasLeft) return state;
  const later = { ...state, jam: Math.max(0, jam - 1), waited: state.waited + 1 };
  if (page === 'timedOut') return { ...later, hasLeft: later.jam === 0 };
  const patience = patienceOf(position.setup);
  if (patience === 0 || later.waited < patience) return later;
  const timedOut = goTo(position, { page: 'timedOut' });
  return {
    ...later,
    position: timedOut,
    refusal: undefined,
    tried: [],
    jam: ticksOf(timedOut.setup.world.machines.timedOutSec),
  };
}

function shortOf(setup: MachineSetup): Yen {
  return setup.kind === 'charger' ? setup.short : setup.kind === 'adjuster' ? setup.due : yen(0);
}

/** Whether the deal is one that gets the party on. */
function isGood(setup: MachineSetup, deal: Deal): boolean {
  if (deal.kind === 'toppedUp') return deal.amount >= shortOf(setup);
  if (deal.kind !== 'bought' || setup.kind !== 'ticketMachine') return deal.kind !== 'none';
  const { ticket } = deal;
  const amounts = { fare: setup.fares.map(({ amount }) => amount), express: [ticket.amount], platform: [] }[
    ticket.kind
  ];
  return amounts.some((amount) => {
    const chosen = chooseTickets([ticket, ...setup.tickets], { ...ticket, ...setup.party, amount });
    return typeof chosen !== 'string' && chosen.includes(ticket);
  });
}

/** What lies in the tray belongs to the party even if it walks off. */
function result({ position: { setup, step }, hasLeft }: MachineState): MachineResult | undefined {
  if (step.page !== 'take') return hasLeft ? { isWon: false, deal: { kind: 'none' } } : undefined;
  return hasLeft || step.tray.length === 0 ? { isWon: isGood(setup, step.deal), deal: step.deal } : undefined;
}

function view({ position, refusal, tried, swallowed, jam, waited }: MachineState): MachineView {
  const { setup, step, noted } = position;
  const { face, name } = shownAt(position);
  const patience = patienceOf(setup);
  return {
    ...face,
    kind: setup.kind,
    page: step.page,
    name,
    cash: cashInHand(position),
    short: shortOf(setup),
    noted,
    swallowed,
    refusal,
    isJammed: jam > 0,
    tried,
    patience: patience > 0 ? Math.max(0, Math.ceil(PATIENCE_STEPS * (1 - waited / patience))) : undefined,
  };
}

export const MACHINES: Minigame<MachineSetup, MachineState, MachineView, MachineResult> = {
  start: (setup, seed) => ({
    position: { setup, seed, step: { page: FIRST_PAGE[setup.kind] }, earlier: [], noted: undefined },
    refusal: undefined,
    tried: [],
    swallowed: undefined,
    jam: 0,
    waited: 0,
    hasLeft: false,
  }),
  input,
  tick,
  view,
  result,
};

export function pageOf({ position, refusal }: MachineState): Page {
  const { texts } = shownAt(position);
  return { id: position.step.page, texts: refusal ? [...new Set([...texts, REFUSALS[refusal]])] : texts };
}
