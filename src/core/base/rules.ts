import * as z from 'zod/mini';

const positive = z.number().check(z.positive());
const count = z.int().check(z.positive());
const whole = z.int().check(z.gte(0));
const share = z.number().check(z.gte(0), z.lte(1));
/** Off at 0 and on at 1: a number, so that a modifier can switch it. */
const toggle = z.int().check(z.gte(0), z.lte(1));

/** A kind of trip to draw: the least and most real minutes, and the changes of train on its easiest route. */
const tripClass = z.strictObject({
  difficulty: z.int().check(z.gte(1), z.lte(5)),
  minutes: z.tuple([count, count]),
  changes: whole,
});
export type TripClass = z.infer<typeof tripClass>;

/** Every number that the rules use. The values are in `resources/data/rules.json`. */
export const rulesSchema = z.strictObject({
  view: z.strictObject({ width: count, height: count, tile: count }),
  walking: z.strictObject({
    tilesPerSec: positive,
    queuedSteps: count,
    tactileSpeed: positive,
    stairSpeed: positive,
    /** The share of the pace that a moving walkway adds, or takes from those who walk against it. */
    walkwayPush: z.number().check(z.gte(0), z.lt(1)),
  }),
  /** How far beyond the view it fills in, and whether it is full from the start. */
  minimap: z.strictObject({ extraTiles: whole, knownAtStart: toggle }),
  trains: z.strictObject({
    leastIntervalSec: positive,
    mostIntervalSec: positive,
    rollSec: positive,
    /** A train counts as one that could be caught once the party has stood by its open doors this long. */
    catchSec: positive,
    /** How many times a journey the party is held back from a wrong train. It is here to be modified. */
    secondChances: whole,
    fastForward: count,
    secPerClockMinute: positive,
  }),
  rides: z.strictObject({
    hopSec: positive,
    passSec: positive,
    dwellSec: positive,
    dwellFastForward: count,
    /** Where the carriage has only a ticker, and how long a stretch takes there. */
    ticker: z.strictObject({ fromDifficulty: count, hopSec: positive }),
    /** How long a game in the carriage shows how it went. */
    verdictSec: z.strictObject({ won: positive, lost: positive }),
    seats: z.strictObject({
      /** What a seat gives back to each of a follower's meters. */
      restEach: whole,
      tilesPerSec: positive,
      /** Before the race for the seats that the party needs begins. */
      readSec: positive,
      /** How long a commuter is seen on the way to a seat. */
      warningSec: positive,
      /** The companions who may take a priority seat. */
      priorityFor: z.array(z.string()),
      /** What hangs over the other benches, so that having a sign tells nothing. */
      decoySigns: z.array(z.string()).check(z.minLength(1)),
      byDifficulty: z
        .array(
          z.strictObject({
            sec: positive,
            spareSeats: whole,
            priorityBenches: z.int().check(z.gte(1), z.lte(4)),
            freePriorityEach: count,
            isColoured: z.boolean(),
            hasDecoys: z.boolean(),
          }),
        )
        .check(z.length(5)),
    }),
    getOff: z.strictObject({
      /** On top of how long the doors stay open. It is here to be modified. */
      extraSec: z.number().check(z.gte(0)),
      tilesPerSec: positive,
      /** How long someone who dozes takes to give way. */
      dozerSec: positive,
      /** How many times slower people give way once the doors are open. */
      rushFactor: positive,
      byDifficulty: z
        .array(
          z.strictObject({
            crowdedChance: share,
            readSec: positive,
            openSec: positive,
            leanSec: positive,
            /** The shares of the floor that are stood on, and of those in the aisle who doze. */
            byDoors: share,
            inAisle: share,
            dozing: share,
            suitcases: whole,
            runsLeftChance: share,
            showsArrow: z.boolean(),
          }),
        )
        .check(z.length(5)),
    }),
  }),
  rideQuiz: z.strictObject({
    /** It is offered once a train is on its way to a station this far from where the party boarded. */
    fromStations: count,
    scorePerCard: whole,
    scoreForWinning: whole,
  }),
  money: z.strictObject({
    startingCard: count,
    startingCash: whole,
    /** On top of what a level or trip gives. They are here to be modified. */
    extraCard: whole,
    extraCash: whole,
    mostOnCard: count,
    /** The least that a machine puts on a card, unless it is adjusting a fare. */
    leastTopUp: count,
    /** What a gate moves from cash to a card that is short. At 0 it stops the party instead. */
    autoCharge: whole,
    attendantSec: positive,
    /** For each express ticket bought on the platform. */
    guardsFee: whole,
    /** What the par allows for each machine that the party needed. */
    machineParSec: z.strictObject({ charger: positive, ticketMachine: positive, adjuster: positive }),
  }),
  phone: z.strictObject({
    speed: positive,
    rescanChance: share,
    rescanSec: positive,
    fullSec: count,
    lowPercent: count,
  }),
  /** Applied to a difficulty profile's limits. They are here to be modified. */
  limits: z.strictObject({ timeFactor: positive, extraMissedTrains: whole }),
  trips: z.strictObject({
    difficulty: z.int().check(z.gte(1), z.lte(5)),
    clockMinutes: count,
    /** On the card beyond the dearest valid route. */
    spareYen: count,
    followersByDifficulty: z.array(whole).check(z.length(5)),
    /** How many trains that look right and are not come before the right ones, over a whole trip. */
    trapsByDifficulty: z.array(whole).check(z.length(5)),
    mostTrapsInARow: count,
    /** A trip draws one of its difficulty's twists. */
    termsByDifficulty: z
      .array(
        z.strictObject({
          twists: z.array(z.enum(['none', 'lowCard', 'paperOnly', 'lowBattery'])).check(z.minLength(1)),
          expressTickets: z.boolean(),
          secPerStation: z.optional(count),
          mostMissedTrains: z.optional(whole),
        }),
      )
      .check(z.length(5)),
    /** The least and most percent that a `lowBattery` trip starts with. */
    lowBattery: z.tuple([count, count]),
  }),
  /** The last of `trips` goes on for ever. */
  endless: z.strictObject({ chances: count, highScores: count, trips: z.array(tripClass).check(z.minLength(1)) }),
  daily: z.strictObject({ fromMonday: z.array(tripClass).check(z.length(7)) }),
  language: z.strictObject({
    wordsPerLevel: count,
    topLevel: count,
    kanaWordsToReadKana: count,
    englishShareByDifficulty: z.array(share).check(z.length(5)),
    goalInJapaneseFromLevel: count,
    readingsFromLevel: count,
    progressChance: share,
    progressToKnow: count,
    pointsPerStar: count,
    costPerTier: count,
  }),
  asking: z.strictObject({
    slowestSec: positive,
    fastestSec: positive,
    needsSomeoneFromDifficulty: count,
    reachTiles: count,
    wordsTaught: count,
    /** How many times a journey the party can be helped and keep the reading bonus. */
    freeAsks: whole,
  }),
  guessing: z.strictObject({
    options: count,
    progress: count,
    penaltySec: positive,
    /** How many wrong guesses at one sign leave it open for another word. */
    extraTries: whole,
  }),
  memory: z.strictObject({
    mostInReview: count,
    mostNewKana: whole,
    inARowForJoker: count,
    /** The stability from which a word's translation or a kana's romaji fades. */
    fadesFromDays: positive,
    placement: z.strictObject({ options: count, rightToPass: count, wrongToFail: count, spreadDays: count }),
  }),
  stars: z.strictObject({
    parSecPerTile: positive,
    parBaseSec: positive,
    parSecPerErrandPage: positive,
    twoStarFactor: positive,
    relaxed: whole,
    learnGoalFrom: count,
  }),
  party: z.strictObject({
    mostFollowers: count,
    minutesToEmpty: z.strictObject({ food: positive, drink: positive, toilet: positive }),
    needBelow: count,
    eventSec: positive,
    eventSpread: share,
    /** How many times likelier an event is to strike a follower's weakness than any other trouble. */
    weaknessWeight: count,
    /** For this long after a stop, an event that would drop one of the refilled meters is a distraction. */
    reliefSec: count,
    /** The chance of shrugging off an event. */
    resist: z.strictObject({ food: share, drink: share, toilet: share, distracted: share }),
    /** While nobody has a need. */
    contentSpeed: positive,
    needSpeed: positive,
    emptySpeed: positive,
    distractedSpeed: positive,
    distractedSec: positive,
    toiletSecEach: positive,
    waterAtToilets: toggle,
    kioskYenEach: count,
    kioskSec: positive,
    /** Of the price, at a kiosk that sells off its old stock. */
    bargainShare: share,
    spoiledChance: share,
  }),
  experience: z.strictObject({
    scorePerXp: count,
    replayShare: share,
    /** The steps of one playthrough. Each gives a skill point, so their number is the cap. */
    xpPerLevel: z.array(count).check(z.minLength(1)),
  }),
  crowd: z.strictObject({
    tilesPerSec: positive,
    boardersPerTrain: count,
    leaversPerTrain: count,
    tilesPerStroller: count,
  }),
  score: z.strictObject({
    arrival: z.int(),
    atPar: z.int(),
    /** For having spent nothing. */
    allMoneyKept: z.int(),
    perTopUp: z.int(),
    fullMeters: z.int(),
    allNeedsMet: z.int(),
    reading: z.int(),
    signMode: z.int(),
    perLoan: z.int(),
  }),
});

export type Rules = z.infer<typeof rulesSchema>;
