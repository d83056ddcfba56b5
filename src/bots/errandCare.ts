import { indexOf, samePoint, type Point } from '../core/base/grid';
import { stream } from '../core/base/random';
import { stepsAt } from '../core/base/search';
import { hasWords, isUnavailable, expiryHour } from '../core/errands/places';
import { suits } from '../core/errands/wishes';
import { chunksOf } from '../core/language/phrases';
import type { Entry, Lexicon } from '../core/language/types';
import type { Input } from '../core/minigames/contract';
import type { ErrandView, PageView } from '../core/view/errands';
import type { PlaceSight, RowSight, StationSight } from '../core/view/sight';
import { chooseTarget, type Search, type Signpost } from './chooseTarget';

/** One bot's errands in one station. */
export interface ErrandCare {
  readonly hasWork: (sight: StationSight) => boolean;
  /** True once for each errand that has been done. */
  readonly hasMovedOn: () => boolean;
  /** Reads what is here, and says whether it is a place to step up to. */
  readonly stepsUp: (sight: StationSight) => boolean;
  /** A known place that is worth a try, or else the way that the signs point. */
  readonly target: (sight: StationSight, search: Pick<Search, 'map' | 'fromHere' | 'done'>) => Point | undefined;
  readonly choose: (sight: PlaceSight) => Input;
  readonly startOver: () => void;
}

interface Seen {
  readonly at: Point;
  readonly rows: readonly RowSight[];
}

const LEAVE: Input = { kind: 'cancel' };

function spell(entries: readonly Entry[]): string[] {
  return entries.map(({ ja }) => ja);
}

function openErrands({ errands }: Pick<StationSight, 'errands'>): ErrandView[] {
  return errands?.all.filter(({ state }) => state === 'open') ?? [];
}

/** The cheapest that suits an errand, can be had and has not gone off; -1 if there is none. */
function bestChoice(lexicon: Lexicon, { choices }: PageView, sight: PlaceSight): number {
  const page = choices.map(({ text }) => text.ja);
  const isGood = (ja: string): boolean =>
    !isUnavailable(lexicon, ja) &&
    (expiryHour(lexicon, ja) ?? Infinity) > parseInt(sight.clock) &&
    openErrands(sight).some(({ wants }) => suits(spell(wants), ja, page));
  const [best] = choices.filter(({ text }) => isGood(text.ja)).sort((a, b) => (a.price ?? 0) - (b.price ?? 0));
  return best ? choices.indexOf(best) : -1;
}

/** Labels and choices have no English, so a bot without Japanese tries any place and draws among the choices. */
export function createErrandCare(lexicon: Lexicon, readsJapanese: boolean, seed: number): ErrandCare {
  /** The latest first. */
  let signs: Seen[] = [];
  const places: Seen[] = [];
  /** Where errands have been done, in order. */
  const used: Seen[] = [];
  const tried = new Set<Seen>();
  let standsAt: Seen | undefined;
  let presses = 0;
  let heeded = 0;
  let hasChosen = false;

  /** What the label must say. Undefined until the notice that tells has been read. */
  const labelFor = ({ place, wants, isPosted }: ErrandView): string[] | undefined => {
    if (!isPosted) return spell(place);
    const wanted = spell(wants);
    const notice = signs.flatMap(({ rows }) => rows).find(({ ja }) => hasWords(ja, wanted));
    return notice && [...spell(place), ...chunksOf(notice.ja).filter((chunk) => !wanted.includes(chunk))];
  };

  const isWorthATry = (sight: StationSight, place: Seen): boolean =>
    !tried.has(place) &&
    openErrands(sight).some((errand) => {
      // A bot that has taken over in mid-level does not know where the thing was left.
      const wasThere = used.some(({ rows }) => hasWords(rows[0]!.ja, spell(errand.place)));
      if (errand.isReturn && wasThere && !used.includes(place)) return false;
      const words = labelFor(errand);
      return !readsJapanese || (words !== undefined && hasWords(place.rows[0]!.ja, words));
    });

  const rankOf = (sight: StationSight, { ja, translation }: RowSight): number => {
    if (!readsJapanese && !translation) return 0;
    const words = openErrands(sight).flatMap((errand) => labelFor(errand) ?? []);
    return chunksOf(ja).filter((chunk) => words.includes(chunk)).length;
  };

  const signposts = (sight: StationSight): Signpost[] =>
    signs
      .map(({ at, rows }) => ({
        at,
        arrows: rows
          .flatMap((row) => (row.arrow ? [{ arrow: row.arrow, rank: rankOf(sight, row) }] : []))
          .filter(({ rank }) => rank > 0)
          .sort((a, b) => b.rank - a.rank),
      }))
      .filter(({ arrows }) => arrows.length > 0);

  const read = ({ sign, at, prompt }: StationSight): void => {
    const isHere = (seen: Seen): boolean => samePoint(seen.at, at);
    if (!sign || sign.style === 'platform') return;
    if (sign.style !== 'label') signs = [{ at, rows: sign.rows }, ...signs.filter((seen) => !isHere(seen))];
    if (prompt?.kind === 'place' && !places.some(isHere)) places.push({ at, rows: sign.rows });
  };

  return {
    hasWork: (sight) => openErrands(sight).length > 0,
    hasMovedOn: () => {
      const hasNews = used.length > heeded;
      heeded = used.length;
      return hasNews;
    },
    stepsUp: (sight) => {
      read(sight);
      standsAt = places.find(({ at }) => samePoint(at, sight.at));
      if (!standsAt || !isWorthATry(sight, standsAt)) return false;
      tried.add(standsAt);
      hasChosen = false;
      return true;
    },
    target: (sight, search) => {
      const steps = ({ at }: Seen): number => stepsAt(search.fromHere, at);
      const [known] = places.filter((place) => isWorthATry(sight, place)).sort((a, b) => steps(a) - steps(b));
      const done = new Set([...search.done, ...places.map(({ at }) => indexOf(search.map, at))]);
      return known?.at ?? chooseTarget({ ...search, done, aim: 'place', signposts: signposts(sight) });
    },
    choose: (sight) => {
      const { page, verdict } = sight.place;
      if (verdict?.errand && standsAt) used.push(standsAt);
      // It was the right place, so the next guess may as well be made here.
      if (verdict && hasChosen && standsAt) tried.delete(standsAt);
      hasChosen = page !== undefined;
      if (!page) return LEAVE;
      const index = readsJapanese
        ? bestChoice(lexicon, page, sight)
        : stream(seed, 'errand', presses++).integer(0, page.choices.length - 1);
      return index < 0 ? LEAVE : { kind: 'press', button: String(index + 1) };
    },
    startOver: () => tried.clear(),
  };
}
