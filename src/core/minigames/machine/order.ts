import type { Yen } from '../../base/units';
import type { World } from '../../level/catalogue';
import type { OperatorId, StationId } from '../../network/types';
import type { Heads, Ticket } from '../../wallet/tickets';

interface AnySetup {
  readonly world: World;
  readonly difficulty: number;
  readonly station: StationId;
  readonly operator: OperatorId;
  readonly cash: Yen;
  /** Undefined where the card cannot be read: it lives in a phone that has died. */
  readonly balance: Yen | undefined;
}

export interface TopUpSetup extends AnySetup {
  readonly kind: 'charger';
  /** What the card lacks for the gates here. */
  readonly short: Yen;
}

export interface Fare {
  readonly to: StationId;
  /** An adult's, on paper. */
  readonly amount: Yen;
  /** The same ride to the yen, as the gates draw it. */
  readonly byCard: Yen;
}

export interface TicketSetup extends AnySetup {
  readonly kind: 'ticketMachine';
  readonly party: Heads;
  /** Where the party may rightly leave this operator's trains. The fare map shows these among others, unmarked. */
  readonly fares: readonly Fare[];
  /** Those stations, and the names that look like theirs, go without romaji. */
  readonly goalBySound?: boolean | undefined;
  /** An adult's 特急券, where a train with a surcharge leaves from this operator's platforms. */
  readonly expressFare: Yen | undefined;
  /** Unused, and so refundable. */
  readonly tickets: readonly Ticket[];
}

export interface AdjustSetup extends AnySetup {
  readonly kind: 'adjuster';
  /** What has to go into the machine. With a dead phone it is neither, and the fare is paid in cash all the same. */
  readonly cameBy: 'card' | 'ticket' | 'deadPhone';
  /** In cash, for the whole party: a multiple of ¥10, and 0 where nothing is owed. */
  readonly due: Yen;
}

export type MachineSetup = TopUpSetup | TicketSetup | AdjustSetup;

/** Nothing leaves the wallet until a machine has finished, so cancelling at any step costs nothing. */
export type Deal =
  | { readonly kind: 'none' }
  | { readonly kind: 'toppedUp'; readonly amount: Yen }
  | { readonly kind: 'bought'; readonly ticket: Ticket }
  /** Tickets of the setup's own list. */
  | { readonly kind: 'refunded'; readonly tickets: readonly Ticket[] }
  /** The setup's `due` has been paid. */
  | { readonly kind: 'adjusted' };

export interface MachineResult {
  readonly isWon: boolean;
  readonly deal: Deal;
}

/** The Japanese that a machine shows. Coming to another `id` counts as a stop at a sign. */
export interface Page {
  readonly id: string;
  readonly texts: readonly string[];
}
