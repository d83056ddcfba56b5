import { stream } from '../base/random';
import type { Rules } from '../base/rules';
import { ticks, ticksOf, type Ticks } from '../base/units';
import { METERS, TROUBLES, type Meter } from '../level/companions';
import { isPhoneDead } from '../wallet/wallet';
import { FULL_METER, type Carried, type Emit, type Follower, type Party, type Visit } from './state';

function gapBefore({ party }: Rules, seed: number, event: number, followers: number): Ticks {
  const spread = (stream(seed, 'event gap', event).fraction() * 2 - 1) * party.eventSpread;
  return ticksOf((party.eventSec / Math.max(1, followers)) * (1 + spread));
}

export function gatherParty(rules: Rules, seed: number, ids: readonly string[]): Party {
  const followers = ids.map((id) => ({
    id,
    meters: { food: FULL_METER, drink: FULL_METER, toilet: FULL_METER },
    distractedUntil: ticks(0),
  }));
  return { followers, events: 0, nextEventAt: gapBefore(rules, seed, 0, ids.length) };
}

export function needsOf(rules: Rules, follower: Follower): Meter[] {
  return METERS.filter((meter) => follower.meters[meter] < rules.party.needBelow);
}

function drained(rules: Rules, id: string, meter: Meter, level: number, minutesToEmpty: number, emit: Emit): number {
  const { needBelow } = rules.party;
  const left = Math.max(0, level - FULL_METER / ticksOf(minutesToEmpty * 60));
  if (left < needBelow && level >= needBelow) emit({ kind: 'troubled', follower: id, trouble: meter });
  return left;
}

/** One tick of hunger, thirst and the rest. Written out in full, since spreading here slows every run by a bot. */
export function drainMeters(rules: Rules, party: Party, emit: Emit): Party {
  const { food, drink, toilet } = rules.party.minutesToEmpty;
  const followers = party.followers.map(({ id, meters, distractedUntil }) => ({
    id,
    meters: {
      food: drained(rules, id, 'food', meters.food, food, emit),
      drink: drained(rules, id, 'drink', meters.drink, drink, emit),
      toilet: drained(rules, id, 'toilet', meters.toilet, toilet, emit),
    },
    distractedUntil,
  }));
  return { followers, events: party.events, nextEventAt: party.nextEventAt };
}

/** Lets the next seeded event happen, if it is due. */
export function troubleParty({ site, sparedUntil }: Visit, party: Party, tick: Ticks, emit: Emit): Party {
  if (tick < party.nextEventAt || party.followers.length === 0) return party;
  const { seed, world } = site;
  const { rules, companions } = world;
  const draws = stream(seed, 'event', party.events);
  const victim = draws.pick(party.followers);
  const { weakness } = companions[victim.id]!;
  const drawn = draws.pick([...TROUBLES, ...new Array<typeof weakness>(rules.party.weaknessWeight - 1).fill(weakness)]);
  const trouble = tick < (sparedUntil[drawn] ?? 0) ? 'distracted' : drawn;
  const troubled: Follower =
    trouble === 'distracted'
      ? { ...victim, distractedUntil: ticks(tick + ticksOf(rules.party.distractedSec)) }
      : {
          ...victim,
          meters: { ...victim.meters, [trouble]: Math.min(victim.meters[trouble], rules.party.needBelow - 1) },
        };
  const isShruggedOff = draws.chance(rules.party.resist[trouble]);
  if (!isShruggedOff) emit({ kind: 'troubled', follower: victim.id, trouble });
  const events = party.events + 1;
  return {
    followers: party.followers.map((follower) => (follower === victim && !isShruggedOff ? troubled : follower)),
    events,
    nextEventAt: ticks(tick + gapBefore(rules, seed, events, party.followers.length)),
  };
}

/** Events wait a tick: on a train or at a machine, nothing could be done about them. */
export function holdEvents({ followers, events, nextEventAt }: Party): Party {
  return { followers, events, nextEventAt: ticks(nextEventAt + 1) };
}

export function isDistracted(party: Party, tick: Ticks): boolean {
  return party.followers.some(({ distractedUntil }) => tick < distractedUntil);
}

/** The share of full speed that the party walks at. Slowdowns do not add up: the strongest applies. */
function partyPace({ party: rules }: Rules, party: Party, tick: Ticks): number {
  let lowest = FULL_METER;
  for (const { meters } of party.followers) lowest = Math.min(lowest, meters.food, meters.drink, meters.toilet);
  return Math.min(
    lowest < rules.needBelow ? rules.needSpeed : rules.contentSpeed,
    lowest <= 0 ? rules.emptySpeed : Infinity,
    isDistracted(party, tick) ? rules.distractedSpeed : Infinity,
  );
}

/** With the card in a phone that still works, nobody has to fish for it, and the party walks faster. */
export function paceOf(rules: Rules, { party, wallet, tick }: Carried): number {
  const hasPhone = wallet.phoneDiesAt !== undefined && !isPhoneDead(wallet, tick);
  return partyPace(rules, party, tick) * (hasPhone ? rules.phone.speed : 1);
}
