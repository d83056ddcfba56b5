import { readJapanese } from '../../src/bots/clues';
import { createBot } from '../../src/bots/createBot';
import { playWith } from '../../src/bots/playBot';
import { endsTheDay } from '../../src/core/level/lastTrains';
import { routeMapOf } from '../../src/core/view/sight';

/** The reader at a person's pace, in whole seconds. These are assumptions: no player has been timed. */
export const PEOPLE = {
  good: {
    perSign: 2,
    perNewRow: 1,
    perTrain: 2,
    perPage: 2,
    perKey: 0,
    wrongTurn: 0,
    asks: false,
    misses: 0,
    quiz: { cards: 2, isWinner: false },
  },
  beginner: {
    perSign: 3,
    perNewRow: 3,
    perTrain: 5,
    perPage: 8,
    perKey: 2,
    wrongTurn: 15,
    asks: true,
    misses: 1,
    quiz: { cards: 1, isWinner: false },
  },
};

const ASK = { kind: 'ask' };

const pause = (seconds) => new Array(seconds).fill(undefined);

/** What the person does before deciding anything here. `isNew` is true once for each thing. */
function takeIn(person, sight, isNew) {
  if (sight.kind === 'place') {
    const choices = sight.place.page?.choices.map(({ text }) => text.ja);
    return pause(choices && isNew(choices.join()) ? person.perPage : 0);
  }
  const { station, sign, at } = sight;
  const astray = pause(isNew(station) ? person.wrongTurn : 0);
  if (!sign || sign.style === 'poster') return astray;
  const isPlatform = sign.style === 'platform';
  const train = pause(isPlatform && isNew(sign.rows[1].ja) ? person.perTrain : 0);
  if (!isNew(`${station} ${isPlatform ? sign.rows[0].ja : [at.x, at.y].join()}`)) return [...astray, ...train];
  const newRows = sign.rows.filter(({ ja }) => isNew(ja)).length;
  const reading = pause(person.perSign + person.perNewRow * newRows);
  return [...astray, ...reading, ...(person.asks && newRows > 0 ? [ASK] : []), ...train];
}

/** A bot that gives no command is asked again a second later, so each `undefined` here is a second of thought. */
function slowed(bot, person, trainsToMiss) {
  const known = new Set();
  let queue = [];
  let isLettingGo = false;
  const isNew = (thing) => !known.has(thing) && Boolean(known.add(thing));

  return (sight) => {
    if (sight.kind === 'ride') return bot(sight);
    if (queue.length > 0) return queue.shift();
    if (sight.kind === 'machine') {
      const command = bot(sight);
      if (command) queue = pause(person.perKey);
      return command;
    }
    queue = takeIn(person, sight, isNew);
    if (queue.length > 0) return queue.shift();

    const command = bot(sight);
    const boards = command?.kind === 'act' && sight.kind === 'station' && sight.prompt?.kind === 'board';
    if (boards && !isLettingGo && trainsToMiss > 0) [isLettingGo, trainsToMiss] = [true, trainsToMiss - 1];
    isLettingGo &&= boards;
    return isLettingGo ? undefined : command;
  };
}

/** A level's quiz opens as its ride begins. It takes no time on the clock, and is won by ear, not by reading. */
function withQuiz(bot, result) {
  let hasPlayed = false;
  return (sight) => {
    if (sight.kind !== 'ride' || hasPlayed) return bot(sight);
    hasPlayed = true;
    return { kind: 'finishQuiz', ...result };
  };
}

export function playAs(person, journey) {
  const { seed, level } = journey.itinerary;
  const bot = createBot(routeMapOf(journey), { understand: readJapanese, seed, tendsParty: true });
  // To miss the last train is to lose, however careful one is.
  const paced = slowed(bot, person, endsTheDay(level) ? 0 : person.misses);
  return playWith(level.quiz && person.quiz ? withQuiz(paced, person.quiz) : paced, journey);
}
