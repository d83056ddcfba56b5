import { stream, type Label } from '../base/random';
import { chunksOf } from '../language/phrases';
import type { Disruption, SignPlan, SignRow, StationPlan, Swap } from './schema';
import { mirrorRow } from './walkways';

/** One of the ways in which the seed may lay a station out. */
export interface Variant {
  readonly isMirrored: boolean;
  /** A bit for each of the plan's swaps. */
  readonly swapped: number;
  /** 0 for the @, and from 1 for the plan's `starts`. */
  readonly start: number;
}

/** This seed plays every file as it is written, which is what an author and a script need. */
const PLAIN_SEED = 1;

export const AS_WRITTEN: Variant = { isMirrored: false, swapped: 0, start: 0 };

/** Takes the options in turn, so that seeds 1, 2, 3... show an author each of them. */
export function bySeed<Option>(options: readonly Option[], seed: number): Option | undefined {
  return options.at((seed - PLAIN_SEED) % options.length);
}

export function inSeedOrder<Item>(items: readonly Item[], seed: number, ...labels: Label[]): Item[] {
  return seed === PLAIN_SEED ? [...items] : stream(seed, 'order', ...labels).shuffle(items);
}

/** The platforms' first times as the seed deals them out, where the plan lets it. */
export function withSeededTimes<Plan extends StationPlan>(plan: Plan, seed: number): Plan {
  if (!plan.shuffleTimes) return plan;
  const turns = inSeedOrder(plan.platforms, seed, plan.station, 'times');
  const platforms = plan.platforms.map((platform, index) => ({
    ...platform,
    schedule: { ...platform.schedule, firstSec: turns[index]!.schedule.firstSec },
  }));
  return { ...plan, platforms };
}

/** Every layout that a seed can give, the written one first. */
export function variantsOf({ mirror = true, swaps = [], starts = [] }: StationPlan): Variant[] {
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
  return upTo(starts.length + 1).flatMap((start) =>
    (mirror ? [false, true] : [false]).flatMap((isMirrored) =>
      upTo(2 ** swaps.length).map((swapped) => ({ isMirrored, swapped, start })),
    ),
  );
}

export function drawVariant(plan: StationPlan, seed: number): Variant {
  return seed === PLAIN_SEED ? AS_WRITTEN : stream(seed, 'variant', plan.station).pick(variantsOf(plan));
}

function partnerIn(pairs: readonly (readonly [string, string])[], item: string): string {
  const pair = pairs.find((each) => each.includes(item));
  return pair ? pair[pair[0] === item ? 1 : 0] : item;
}

/** An id stays with its trains or its exit's name, so every arrow towards one of the two must name the other. */
function swapSign(sign: SignPlan, { places, words = [] }: Swap): SignPlan {
  const partner = (id: string): string => partnerIn([places], id);
  const swapRow = (row: SignRow): SignRow => {
    if (!row.leads || places.filter((id) => row.leads!.includes(id)).length !== 1) return row;
    const ja = chunksOf(row.ja).map((chunk) => partnerIn(words, chunk));
    return { ...row, ja: ja.join(' '), leads: row.leads.map(partner) };
  };
  return { ...sign, rows: sign.rows?.map(swapRow), board: sign.board?.map(partner) };
}

function swapPlaces<Plan extends StationPlan>(plan: Plan, swap: Swap): Plan {
  const partnerOf = <Place extends { id: string }>(all: readonly Place[], { id }: Place): Place =>
    all.find((other) => other.id === partnerIn([swap.places], id))!;
  const { platforms, exits, signs } = plan;
  return {
    ...plan,
    platforms: platforms.map((platform) => {
      const { at, track } = partnerOf(platforms, platform);
      return { ...platform, at, track };
    }),
    exits: exits?.map((exit) => ({ ...exit, at: partnerOf(exits, exit).at })),
    places: plan.places?.map((place, _, places) => {
      const { at, where } = partnerOf(places, place);
      return { ...place, at, where };
    }),
    signs: signs.map((sign) => swapSign(sign, swap)),
  };
}

function startAt<Plan extends StationPlan>(plan: Plan, [x, y]: readonly [number, number]): Plan {
  const ground = (row: string, at: number): string => /[.,:_]/.exec(row.slice(at - 1))?.[0] ?? '.';
  const map = plan.map.map((row) => row.replace('@', (_, at: number) => ground(row, at)));
  return { ...plan, map: map.with(y, `${map[y]!.slice(0, x)}@${map[y]!.slice(x + 1)}`) };
}

const TILE_LISTS = ['closed', 'bargains', 'starts'];
const MIRRORED_ARROWS: Readonly<Record<string, string>> = { left: 'right', right: 'left' };

/** Goes by the names of fields, so that any new thing with an `at` or an `arrow` is mirrored too. */
function mirrored<Plan extends StationPlan>(plan: Plan): Plan {
  const flip = ([x, y]: [number, number]): [number, number] => [plan.map[0]!.length - 1 - x, y];
  const mirrorField = (key: string, value: unknown): unknown => {
    if (key === 'arrow') return MIRRORED_ARROWS[value as string] ?? value;
    if (!Array.isArray(value)) return value;
    if (key === 'map') return (value as string[]).map(mirrorRow);
    if (key === 'at') return flip(value as [number, number]);
    return TILE_LISTS.includes(key) ? (value as [number, number][]).map(flip) : value;
  };
  return JSON.parse(JSON.stringify(plan), mirrorField) as Plan;
}

export function varyPlan<Plan extends StationPlan>(plan: Plan, { isMirrored, swapped, start }: Variant): Plan {
  const traded = (plan.swaps ?? []).filter((_, index) => swapped & (1 << index)).reduce(swapPlaces, plan);
  const started = start > 0 ? startAt(traded, plan.starts![start - 1]!) : traded;
  return isMirrored ? mirrored(started) : started;
}

/** Puts a disruption's notice on the status signs. */
export function withNotice<Plan extends StationPlan>(plan: Plan, disruption: Disruption | undefined): Plan {
  if (!disruption) return plan;
  const rows = disruption.notice.map((ja) => ({ ja }));
  return { ...plan, signs: plan.signs.map((sign) => (sign.style === 'status' ? { ...sign, rows } : sign)) };
}
