import { roll } from '../core/base/random';
import type { Input } from '../core/minigames/contract';
import type { AdjustSetup } from '../core/minigames/machine/order';
import { CANCEL, LOOK_DOWN, type Key, type MachineView } from '../core/minigames/machine/view';
import { WORDS } from '../core/minigames/machine/wording';
import { fareStopsOf } from '../core/minigames/ticket/fareMap';
import type { AtMachineView } from '../core/view/machine';
import type { Heads } from '../core/wallet/tickets';

export type Wish =
  /** `atLeast` is what to add to the card. Where no one amount will do, it adds the most it can and has to come again. */
  | { readonly kind: 'topUp'; readonly atLeast: number }
  /** For a station that the fare map lacks it buys the cheapest ticket, to be adjusted on arrival. */
  | { readonly kind: 'ticket'; readonly ticket: 'fare' | 'express'; readonly toJa: string; readonly party: Heads }
  | { readonly kind: 'refund' }
  | { readonly kind: 'adjust'; readonly cameBy: AdjustSetup['cameBy'] };

interface Wits {
  readonly readsJapanese: boolean;
  readonly seed: number;
  /** Goes up with each press, so that a guess is not made over and over. */
  readonly presses: number;
}

interface Mind {
  readonly game: MachineView;
  readonly wish: Wish;
  readonly wits: Wits;
  readonly understands: (ja: string) => boolean;
}

type Labelled = Pick<Key, 'button'> & { readonly ja?: string };

/** The button with one of these words on it, or a guess if it cannot be told from the rest. */
function byWord({ game, wits, understands }: Mind, among: readonly Labelled[], ...words: string[]): string {
  const untried = among.filter(({ button }) => !game.tried.includes(button));
  const found = untried.find(({ ja = '' }) => words.includes(ja) && understands(ja));
  const unread = untried.filter(({ ja = '' }) => !understands(ja));
  return (found ?? unread[Math.floor(roll(wits.seed, 'machine', wits.presses) * unread.length)])?.button ?? CANCEL;
}

function wordsFor(wish: Wish): string[] {
  if (wish.kind !== 'ticket') return [WORDS[wish.kind]];
  return wish.ticket === 'express' ? [WORDS.express] : [WORDS.ticket, WORDS.fare];
}

function chooseTopUp({ keys, tried, cash }: MachineView, atLeast: number): string {
  const affordable = keys.filter(({ button, amount }) => amount! <= cash && !tried.includes(button));
  const enough = affordable.find(({ amount }) => amount! >= atLeast);
  const least = keys[0]!.amount!;
  const canGetThere = Math.ceil(atLeast / least) * least <= cash;
  return (enough ?? (canGetThere ? affordable.at(-1) : undefined))?.button ?? CANCEL;
}

function countHeads(mind: Mind, party: Heads): string {
  const { game, wits, wish, understands } = mind;
  const sold = game.figures[0]!.ja;
  if (understands(sold) && !wordsFor(wish).includes(sold)) return WORDS.back;
  const read = game.counters.findIndex(({ ja }) => ja === WORDS.adults && understands(ja));
  const adultsRow = read >= 0 ? read : Math.floor(roll(wits.seed, 'adults') * game.counters.length);
  const [wrong] = game.counters.flatMap(({ count, buttons }, row) => {
    const wanted = row === adultsRow ? party.adults : party.children;
    return count === wanted ? [] : [buttons[wanted]!];
  });
  return wrong ?? byWord(mind, game.footer, WORDS.confirm);
}

/** The smallest piece that settles it, or else the largest. */
function feed({ figures: [price, inserted], hand, cash }: MachineView): string {
  if (price!.amount > inserted!.amount + cash) return CANCEL;
  const left = price!.amount - inserted!.amount;
  return (hand.findLast(({ amount }) => amount! >= left) ?? hand[0])?.button ?? CANCEL;
}

function enter(mind: Mind, cameBy: AdjustSetup['cameBy']): string {
  const { hand, footer, tried } = mind.game;
  if (cameBy === 'card') return tried.includes('card') ? CANCEL : 'card';
  const papers = hand.filter(({ ja }) => ja !== undefined);
  return cameBy === 'ticket' ? byWord(mind, papers, WORDS.fare) : byWord(mind, footer, WORDS.adjustInCash);
}

function chooseButton(mind: Mind): string {
  const { game, wish } = mind;
  const { keys, footer, hand } = game;
  const astray = footer.some(({ ja }) => ja === WORDS.back) ? WORDS.back : CANCEL;
  const wantsFare = wish.kind === 'ticket' && wish.ticket === 'fare';
  switch (game.page) {
    case 'row':
      return byWord(mind, game.cabinets, WORDS.adjuster, WORDS.adjusterInFull);
    case 'entry':
      return enter(mind, wish.kind === 'adjust' ? wish.cameBy : 'card');
    case 'card':
      return wish.kind !== 'topUp' ? astray : hand[0]!.kind === 'card' ? 'card' : CANCEL;
    case 'services':
    case 'kinds':
    case 'due':
      return byWord(mind, keys, ...wordsFor(wish));
    case 'amounts':
      return wish.kind === 'topUp' ? chooseTopUp(game, wish.atLeast) : astray;
    case 'map':
      return (wantsFare && fareStopsOf(game.strips).find(({ ja }) => ja === wish.toJa)?.button) || LOOK_DOWN;
    case 'fares':
      return wantsFare ? (keys.find(({ amount }) => amount === game.noted?.adult) ?? keys[0]!).button : astray;
    case 'heads':
      return wish.kind === 'ticket' ? countHeads(mind, wish.party) : astray;
    case 'refund':
      if (wish.kind !== 'refund') return astray;
      return hand[0]?.button ?? (game.figures[0]!.amount > 0 ? byWord(mind, footer, WORDS.confirm) : CANCEL);
    case 'method':
      return byWord(mind, keys, WORDS.cash);
    case 'pay':
      return feed(game);
    case 'take':
      return game.tray[0]!.button;
    case 'timedOut':
      return CANCEL;
  }
}

/** The next move at a machine, from the view alone; undefined while the machine does not answer. */
export function workMachine({ game, texts }: AtMachineView, wish: Wish, wits: Wits): Input | undefined {
  if (game.isJammed) return undefined;
  const understands = (ja: string): boolean => wits.readsJapanese || texts[ja]?.translation !== undefined;
  const button = chooseButton({ game, wish, wits, understands });
  return button === CANCEL ? { kind: 'cancel' } : { kind: 'press', button };
}
