import { equip } from '../../src/core/journey/equip';
import { levelItinerary } from '../../src/core/journey/levelItinerary';
import { startJourney } from '../../src/core/journey/startJourney';
import { NO_KNOWLEDGE } from '../../src/core/language/knowledge';
import { newProfile } from '../../src/core/progress/profile';
import { recordJourney } from '../../src/core/progress/recordJourney';
import { isDistracted } from '../../src/core/station/party';
import { viewHud } from '../../src/core/view/hud';
import { isSeen } from '../../src/core/station/fog';
import { catalogue } from '../support/catalogue';
import { miniLevel, withTiles } from '../support/miniLevel';
import { command, run, ticksLater, withScene } from '../support/play';
import { RIDE_MEASURES } from './rideMeasures';

const WIN = 'goto 3,6; waittrain; act';
const FORK_SIGN = 'goto 8,9';
const PARTY = ['teen', 'kid', 'gran', 'uncle', 'dj'];

const ALONE = miniLevel();
const WITH_PARTY = miniLevel({ party: PARTY });
const HARD = miniLevel({ difficulty: 3 });
const AIRPORT = catalogue.levels.find(({ id }) => id === '001-airport');
const withProfile = (profile, changes = {}) => miniLevel({ profile, ...changes });
/** With this tile all the way from the start to the left wall. */
const pavedWith = (tile) =>
  miniLevel({}, { map: withTiles(Object.fromEntries([2, 3, 4, 5, 6, 7].map((x) => [`${x},15`, tile]))) });

function play(loadout, level, { seed = 1, knowledge = NO_KNOWLEDGE } = {}) {
  return startJourney(equip(levelItinerary(catalogue, level, { seed }), loadout), knowledge);
}

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const eventsOf = ({ events }, kind) => events.filter((event) => event.kind === kind);
const ticksFor = (journey, script) => run(journey, script).scene.tick - journey.scene.tick;
const speedOf = (journey) => 1 / ticksFor(journey, 'left 6');
const withParty = (journey, change) => withScene(journey, { party: { ...journey.scene.party, ...change } });
const undisturbed = (journey) => withParty(journey, { nextEventAt: Infinity });
const metersOf = (journey) => journey.scene.party.followers[0].meters;
const progressOf = ({ scene: { knowledge } }) => sum(Object.values(knowledge.progress)) + 3 * knowledge.known.length;
const scoreOf = (journey, script) => run(journey, script).outcome.score.parts;
const tilesSeen = ({ scene: { site, seen } }) =>
  upTo(site.layout.width * site.layout.height).filter((index) => isSeen(seen, index)).length;

function withMeters(journey, meters) {
  const followers = journey.scene.party.followers.map((each) => ({ ...each, meters: { ...each.meters, ...meters } }));
  return undisturbed(withParty(journey, { followers }));
}

/** The first tick of each of a run's first events, with everyone well before it. */
function eachEvent(loadout) {
  const journey = play(loadout, WITH_PARTY);
  return upTo(200).map((events) => ticksLater(withParty(journey, { events, nextEventAt: 0 }), 1));
}

const lasts = (meter) => (loadout) => metersOf(run(undisturbed(play(loadout, WITH_PARTY)), 'wait 5'))[meter];
const spared = (trouble) => (loadout) =>
  eachEvent(loadout).filter(({ events }) => !events.some((event) => event.trouble === trouble)).length;

function ticksUntil(from, isOver) {
  let journey = from;
  while (!isOver(journey)) journey = ticksLater(journey, 1).journey;
  return journey.scene.tick - from.scene.tick;
}

function guessAtFork(loadout, knowledge) {
  const atSign = withScene(run(play(loadout, ALONE), FORK_SIGN), { knowledge });
  return command(atSign, { kind: 'guess', word: '方面' });
}

function byTheSkyliner(loadout) {
  const journey = play(loadout, { ...AIRPORT, profile: { cash: 9000, expressTickets: true } });
  const { platform } = journey.scene.site.timetables.find(({ trains }) => trains.every(({ run }) => run?.surcharge));
  const { x, y } = platform.doors[0].tile;
  return run(journey, `goto ${x},${y}; waittrain`);
}

/**
 * For each rule that can be modified: a short run with a loadout, and a figure read from what happened in it, never
 * from the rules. The figure is what the effect's text names, so it rises where that text shows a plus.
 */
export const MEASURES = {
  'walking.tilesPerSec': (loadout) => speedOf(play(loadout, ALONE)),
  'walking.tactileSpeed': (loadout) => speedOf(play(loadout, pavedWith('+'))) / speedOf(play(loadout, ALONE)),
  'walking.stairSpeed': (loadout) =>
    Math.min(...['^', 'V', 'E'].map((tile) => speedOf(play(loadout, pavedWith(tile))))) / speedOf(play(loadout, ALONE)),
  'minimap.extraTiles': (loadout) => tilesSeen(run(play(loadout, ALONE), 'up')),
  'minimap.knownAtStart': (loadout) => {
    const journey = play(loadout, AIRPORT);
    const { width, height } = journey.scene.site.layout;
    return Number(tilesSeen(journey) === width * height);
  },

  'language.progressChance': (loadout) => {
    let journey = run(play(loadout, ALONE), FORK_SIGN);
    return sum(
      upTo(20).map(() => progressOf((journey = run(withScene(journey, { knowledge: NO_KNOWLEDGE }), 'left; right')))),
    );
  },
  'language.kanaWordsToReadKana': (loadout) =>
    upTo(4).find((count) => {
      const knowledge = { ...NO_KNOWLEDGE, known: ['トイレ', 'きっぷ', 'バス'].slice(0, count) };
      const { rows } = viewHud(run(play(loadout, ALONE, { knowledge }), FORK_SIGN)).sign;
      return rows[0].tokens.some(({ romaji }) => romaji === 'noriba');
    }),
  'language.pointsPerStar': (loadout) =>
    recordJourney(newProfile(1), run(play(loadout, ALONE), WIN)).profile.knowledge.points,
  'asking.slowestSec': (loadout) => ticksFor(run(play(loadout, ALONE), FORK_SIGN), 'help'),
  'asking.reachTiles': (loadout) => {
    let journey = run(play(loadout, HARD), FORK_SIGN);
    return upTo(20).filter(() => run((journey = run(journey, 'wait 1')), 'help').scene.tally.asks > 0).length;
  },
  'asking.wordsTaught': (loadout) => run(play(loadout, ALONE), `${FORK_SIGN}; help`).scene.knowledge.known.length,
  'asking.freeAsks': (loadout) => scoreOf(play(loadout, HARD), `goto 10,15; help; ${WIN}`).reading,
  'guessing.options': (loadout) => viewHud(guessAtFork(loadout, NO_KNOWLEDGE)).guess.options.length,
  'guessing.progress': (loadout) =>
    progressOf(command(guessAtFork(loadout, { ...NO_KNOWLEDGE, tried: ['方面'] }), { kind: 'answer', word: '方面' })),
  'guessing.extraTries': (loadout) => {
    const asked = guessAtFork(loadout, NO_KNOWLEDGE);
    const wrong = viewHud(asked).guess.options.find(({ ja }) => ja !== '方面');
    const recovered = run(command(asked, { kind: 'answer', word: wrong.ja }, { kind: 'stopGuessing' }), 'wait 4');
    const again = command(recovered, { kind: 'guess', word: '番線' }, { kind: 'answer', word: '番線' });
    return again.scene.knowledge.known.length;
  },

  'party.minutesToEmpty.food': lasts('food'),
  'party.minutesToEmpty.drink': lasts('drink'),
  'party.minutesToEmpty.toilet': lasts('toilet'),
  'party.resist.food': spared('food'),
  'party.resist.drink': spared('drink'),
  'party.resist.toilet': spared('toilet'),
  'party.resist.distracted': spared('distracted'),
  'party.distractedSec': (loadout) => {
    const isAway = ({ scene }) => isDistracted(scene.party, scene.tick);
    const { journey } = eachEvent(loadout).find((stepped) => isAway(stepped.journey));
    return ticksUntil(undisturbed(journey), (now) => !isAway(now));
  },
  'party.eventSec': (loadout) => ticksUntil(play(loadout, WITH_PARTY), ({ scene }) => scene.party.events === 2),
  'party.contentSpeed': (loadout) => speedOf(withMeters(play(loadout, WITH_PARTY), {})),
  'party.needSpeed': (loadout) => speedOf(withMeters(play(loadout, WITH_PARTY), { food: 20 })),
  'party.emptySpeed': (loadout) => speedOf(withMeters(play(loadout, WITH_PARTY), { food: 0 })),
  'party.toiletSecEach': (loadout) => ticksFor(run(play(loadout, WITH_PARTY), 'goto 1,9'), 'act'),
  'party.waterAtToilets': (loadout) =>
    metersOf(run(withMeters(play(loadout, WITH_PARTY), { drink: 20 }), 'goto 1,9; act')).drink,
  'party.kioskYenEach': (loadout) => run(play(loadout, WITH_PARTY), 'goto 15,9; act').scene.wallet.spent,
  'party.spoiledChance': (loadout) => {
    const level = miniLevel({ party: ['teen'] }, { bargains: [[15, 9]] });
    return sum(upTo(24).map((seed) => run(play(loadout, level, { seed }), 'goto 15,9; act').scene.tally.spoiledMeals));
  },

  'phone.rescanChance': (loadout) => {
    const level = withProfile({ phone: 'always' });
    const passes = upTo(40).map((seed) => ticksLater(play(loadout, level, { seed }), 60, { held: 'up' }));
    return passes.flatMap((pass) => eventsOf(pass, 'rescan')).length;
  },
  'phone.fullSec': (loadout) =>
    ticksUntil(
      play(loadout, withProfile({ phone: 'always', batteryPercent: 1 })),
      (now) => viewHud(now).wallet.battery === 0,
    ),
  'money.extraCash': (loadout) => run(play(loadout, ALONE), WIN).scene.wallet.cash,
  'money.extraCard': (loadout) => run(play(loadout, ALONE), WIN).scene.wallet.balance,
  'money.autoCharge': (loadout) => run(play(loadout, miniLevel({ budget: 10 })), 'up 4').scene.wallet.balance,
  'money.guardsFee': (loadout) => run(byTheSkyliner(loadout), 'act').scene.wallet.spent,
  'score.allMoneyKept': (loadout) => scoreOf(play(loadout, ALONE), WIN).money,
  'score.perLoan': (loadout) => {
    const journey = play(loadout, miniLevel({ budget: 10 }));
    const penniless = withScene(journey, { wallet: { ...journey.scene.wallet, cash: 0 } });
    return -scoreOf(penniless, `up 3; act; ${WIN}`).loans;
  },
  'score.perTopUp': (loadout) => {
    const modifiers = [...loadout.modifiers, { target: 'money.autoCharge', add: 500 }];
    const journey = play({ ...loadout, modifiers }, ALONE);
    return -scoreOf(withScene(journey, { wallet: { ...journey.scene.wallet, balance: 10 } }), WIN).topUps;
  },

  'limits.timeFactor': (loadout) => run(play(loadout, withProfile({ timeLimitSec: 60 })), 'wait 200').scene.tick,
  'limits.extraMissedTrains': (loadout) =>
    run(play(loadout, withProfile({ mostMissedTrains: 0 })), 'goto 3,6; wait 200').scene.tally.missedTrains,
  'trains.secondChances': (loadout) =>
    Number(run(play(loadout, ALONE), `goto 13,6; waittrain; act; ${WIN}`).outcome.kind === 'won'),
  ...RIDE_MEASURES,
};
