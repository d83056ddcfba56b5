import type { Point } from '../../core/base/grid';
import { levelItinerary } from '../../core/journey/levelItinerary';
import { startJourney } from '../../core/journey/startJourney';
import type { Itinerary } from '../../core/journey/state';
import { tripItinerary } from '../../core/journey/tripItinerary';
import { NO_KNOWLEDGE } from '../../core/language/knowledge';
import type { Catalogue } from '../../core/level/catalogue';
import { newProfile, type Profile } from '../../core/progress/profile';
import type { Site } from '../../core/station/state';

export interface Scene {
  readonly name: string;
  readonly address: Readonly<Record<string, string>>;
  /** The player whose save the page finds. */
  readonly profile?: Profile;
  /** Pressed one after another before the picture is taken. */
  readonly keys?: readonly string[];
  /** Clicked one after another, after the keys. */
  readonly buttons?: readonly RegExp[];
  /** Game time to let pass after each key, and once at the start. */
  readonly seconds?: number;
  readonly onPhone?: boolean;
}

export const SEED = 1;
const SOME_WORDS = '番線,改札,出口,トイレ,バス,きっぷ,新宿,浅草';

function siteOf(itinerary: Itinerary): Site {
  const { scene } = startJourney(itinerary, NO_KNOWLEDGE);
  if (scene.kind !== 'station') throw new Error('A journey begins in a station.');
  return scene.site;
}

function goto({ x, y }: Point): string {
  return `goto ${x},${y}`;
}

function toPlatform({ timetables, rightTrains }: Site, isRight: boolean): string {
  const { doors } = timetables.find(
    ({ trains }) => trains.some((train) => rightTrains.has(train)) === isRight,
  )!.platform;
  return goto(doors[Math.floor(doors.length / 2)]!.tile);
}

/** Finds a sign by its words, so that the pictures survive changes to a map. */
function toSign({ layout }: Site, words: string): string {
  const sign = layout.signs.find(({ rows }) => rows.some(({ ja }) => ja.includes(words)));
  if (!sign) throw new Error(`No sign in ${layout.plan.station} says ${words}.`);
  return goto(sign.at);
}

/** Has won every main level before one, mostly with three stars. */
function playerAt({ levels }: Catalogue, next: string): Profile {
  const won = levels
    .slice(
      0,
      levels.findIndex(({ id }) => id === next),
    )
    .filter(({ kind }) => kind === 'main');
  return {
    ...newProfile(SEED),
    knowledge: {
      ...NO_KNOWLEDGE,
      known: ['番線', '改札', '出口', '方面', '入口', '快速', '北口', '南口', '東口', '西口'],
    },
    stars: Object.fromEntries(won.map(({ id }, index) => [id, index % 3 === 1 ? 2 : 3])),
    rewarded: won.map(({ id }) => id),
  };
}

export function scenesFor(catalogue: Catalogue): Scene[] {
  const firstSiteOf = (id: string): Site => {
    const level = catalogue.levels.find((each) => each.id === id);
    if (!level) throw new Error(`The pictures need the level ${id}.`);
    return siteOf(levelItinerary(catalogue, level, { seed: SEED }));
  };
  const airport = firstSiteOf('001-airport');
  const shinjuku = firstSiteOf('002-shinjuku');
  const street = firstSiteOf('s01-one-way');
  const profile = playerAt(catalogue, '005-asakusa');
  const trip = { from: 'tokyo', to: 'maihama', know: SOME_WORDS };
  const tokyo = siteOf(tripItinerary(catalogue, trip.from, trip.to, { seed: SEED }));
  const atGates = { level: '002-shinjuku', know: SOME_WORDS, script: toSign(shinjuku, 'JR線 改札') };
  const onPaper = { from: 'shibuya', to: 'asakusa', difficulty: '3', know: SOME_WORDS };
  const shibuya = siteOf(tripItinerary(catalogue, onPaper.from, onPaper.to, { seed: SEED, difficulty: 3 }));
  const machine = shibuya.layout.machines.find(
    ({ kind, operator }) => kind === 'ticketMachine' && operator === 'metro',
  )!;
  return [
    { name: 'title', address: {}, seconds: 6 },
    { name: 'levels', address: {}, profile, keys: ['Enter'] },
    { name: 'scene', address: {}, profile, keys: ['Enter'], buttons: [/^Watch/, /^Next/, /^Next/], seconds: 3 },
    { name: 'review', address: {}, profile, buttons: [/Word review/] },
    {
      name: 'rush-hour',
      address: {
        level: '012-rush-hour',
        know: SOME_WORDS,
        script: toSign(firstSiteOf('012-rush-hour'), '副都心線 のりば'),
      },
      seconds: 9,
    },
    {
      name: 'bus',
      address: {
        level: '013-bus',
        know: SOME_WORDS,
        script: `${toPlatform(firstSiteOf('013-bus'), true)}; waittrain; wait 2`,
      },
    },
    { name: 'station', address: atGates },
    { name: 'platform', address: { ...atGates, script: `${toPlatform(shinjuku, true)}; wait 12; waittrain; wait 2` } },
    {
      name: 'street',
      address: { level: 's01-one-way', lng: 'sv', know: SOME_WORDS, script: toSign(street, '行けません') },
    },
    {
      name: 'loss',
      address: { level: '001-airport', script: `${toPlatform(airport, false)}; waittrain; act` },
      seconds: 8,
    },
    { name: 'ride', address: { ...trip, script: `${toPlatform(tokyo, true)}; waittrain; act; wait 13` } },
    { name: 'machine', address: { ...onPaper, script: `${goto(machine.at)}; act` } },
    {
      name: 'seats',
      address: { ...trip, script: `${toPlatform(tokyo, true)}; waittrain; act` },
      keys: ['g'],
      seconds: 2.5,
    },
    { name: 'skills', address: {}, keys: ['Enter'], buttons: [/Skills/] },
    { name: 'quiz', address: {}, buttons: [/Melody quiz/] },
    { name: 'rehearsal', address: {}, buttons: [/Rehearse my trip/, /Classic trips/, /^Sheet/] },
    { name: 'route-map', address: trip, keys: ['m'] },
    { name: 'phone', address: atGates, onPhone: true },
  ];
}
