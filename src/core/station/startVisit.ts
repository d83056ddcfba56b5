import { directionTo, manhattan, neighbour, samePoint, type Direction, type Point } from '../base/grid';
import { hash } from '../base/random';
import { distanceField } from '../base/search';
import { isJapaneseOnly } from '../errands/places';
import { wishesOf } from '../errands/wishes';
import { tileAt, type Layout } from '../level/layout';
import { isWalkable } from '../level/tiles';
import { lookAround, seenAtStart } from './fog';
import { platformSignId } from './signs';
import { FREE, type Carried, type Site, type Visit } from './state';

type SitePlan = Omit<Site, 'inEnglish' | 'wayOn'> & {
  /** Where the way on leads when that is not a train. */
  readonly rightExits: readonly Point[];
};

/** Ranks the signs by level and position and takes the first, so that the share is exact and never changes. */
function signsInEnglish({ layout, timetables, stage, difficulty, world }: SitePlan): Set<string> {
  const signs = layout.signs.filter((sign) => !isJapaneseOnly(layout.plan, sign));
  const ids = [...new Set([...signs.map(({ id }) => id), ...timetables.map(platformSignId)])];
  const share = world.rules.language.englishShareByDifficulty[difficulty - 1]!;
  const ranked = ids.map((id) => ({ id, rank: hash('english', stage, id) })).sort((a, b) => a.rank - b.rank);
  return new Set(ranked.slice(0, Math.round(ids.length * share)).map(({ id }) => id));
}

export function prepareSite(plan: SitePlan): Site {
  const { rightExits, ...site } = plan;
  const rightPlatforms = site.timetables.filter(({ trains }) => trains.some((train) => site.rightTrains.has(train)));
  const goals = [...rightPlatforms.flatMap(({ platform }) => platform.tiles), ...rightExits];
  return { ...site, inEnglish: signsInEnglish(plan), wayOn: distanceField(site.layout.terrain, goals) };
}

/** Lines the followers up away from the nearest sign, so that the party faces it. Without room they share a tile. */
function lineUp(layout: Layout, leader: Point, followers: number): [Point, ...Point[]] {
  const [sign] = layout.signs
    .filter(({ style }) => style !== 'label' && style !== 'poster')
    .sort((a, b) => manhattan(a.at, leader) - manhattan(b.at, leader));
  const sideways: Direction[] = sign && sign.at.x < leader.x ? ['right', 'left'] : ['left', 'right'];
  const trail: [Point, ...Point[]] = [leader];
  for (let i = 0; i <= followers; i++) {
    const last = trail.at(-1)!;
    const free = ([...sideways, 'down', 'up'] as const)
      .map((direction) => neighbour(last, direction))
      .find(
        (at) =>
          isWalkable(tileAt(layout, at)) &&
          tileAt(layout, at) !== 'gate' &&
          !trail.some((other) => samePoint(other, at)),
      );
    trail.push(free ?? last);
  }
  return trail;
}

export function startVisit(site: Site, carried: Carried, at: Point): Visit {
  const trail = lineUp(site.layout, at, carried.party.followers.length);
  return {
    ...carried,
    kind: 'station',
    site,
    walk: {
      trail,
      facing: directionTo(trail[1]!, at),
      stride: undefined,
      queued: [],
      route: [],
      deferred: undefined,
      refused: false,
    },
    activity: FREE,
    errands: { wishes: wishesOf(site.layout.plan, site.seed), doneAt: {}, slips: [], from: at },
    signs: {},
    stoppedAt: undefined,
    waylaid: undefined,
    seen: lookAround(site.world.rules, site.layout, seenAtStart(site.world.rules, site.layout), at),
    besideRightTrain: 0,
    missedRightTrain: false,
    letGo: [],
    rescanned: undefined,
    turnedBackAt: undefined,
    allowedFor: [],
    neededFrom: {},
    sparedUntil: {},
  };
}
