import * as z from 'zod/mini';
import { DIRECTIONS } from '../base/grid';
import { LIMITS } from '../base/limits';
import { busSchema } from '../bus/schema';
import { errandSchema, placeSchema } from '../errands/schema';
import { DAY_KINDS, HEADINGS } from '../network/types';
import { about, id, text, tile, whole } from './fields';
import { LOSS_REASONS } from './losses';
import { MODES } from './modes';

const seconds = z.number().check(z.gte(0), z.lte(LIMITS.scriptSeconds));
const time = z.string().check(z.regex(/^([01]?\d|2[0-3]):[0-5]\d$/, 'a time is written as 9:41'));
const carNumber = z.int().check(z.gte(1), z.lte(16));
const mapLimit = `a map is at most ${LIMITS.mapTiles}×${LIMITS.mapTiles} tiles`;

export type Mode = (typeof MODES)[number];

const LESSONS = [
  'walk',
  'read',
  'ask',
  'guess',
  'words',
  'gate',
  'needs',
  'wait',
  'board',
  'signsOnly',
  'ride',
] as const;
export type Lesson = (typeof LESSONS)[number];

const trainSchema = z.strictObject({
  service: about('A service from the network that leaves this platform; its first if left out.', z.optional(text)),
  endsAt: about('A station where this train ends early.', z.optional(id)),
  nonstopTo: about('Makes it an extra train (臨時) that passes every station before this one.', z.optional(id)),
  notInService: about('It takes no passengers, and shows this instead of a type, such as 回送.', z.optional(text)),
  showsDestination: about(
    'A train that is not in service shows its destination all the same.',
    z.optional(z.boolean()),
  ),
  cars: about('Its length, which its display shows (8両), at a platform that numbers its cars.', z.optional(carNumber)),
  remark: about("More Japanese for the train's display.", z.optional(text)),
});

const scheduleSchema = z.strictObject({
  firstSec: about('When the first train opens its doors.', seconds),
  intervalSec: about('From one train to the next: 20 to 40.', seconds),
  dwellSec: about('How long the doors stay open.', seconds),
});

const trainsSchema = z.array(trainSchema).check(z.minLength(1), z.maxLength(50));
const heading = about("Along the line's list of stops, or against it.", z.enum(HEADINGS));

const platformSchema = z.strictObject({
  id: about('What signs lead to.', id),
  track: z.int().check(z.gte(0), z.lte(99)),
  at: about("Any tile of this platform's track (=).", tile),
  line: text,
  heading,
  stop: about("An index into the line's stops, for a line that passes this station twice.", z.optional(whole)),
  isBay: about('A bus bay: its track is a lane, and it lies behind no gates.', z.optional(z.boolean())),
  schedule: scheduleSchema,
  cars: about(
    'Numbers the cars (号車) on the floor, from 1, rising the way that the arrow points.',
    z.optional(z.strictObject({ arrow: z.enum(['left', 'right']) })),
  ),
  trains: about(
    'The trains that come, over and over, in an order that the seed shuffles. Left out: every service that leaves from here.',
    z.optional(trainsSchema),
  ),
  lastTrains: about(
    'Ends the day: "trains" come only once, then these in order, marked 最終 or 終電, and then only 回送.',
    z.optional(z.array(trainSchema).check(z.maxLength(3))),
  ),
});

const rowSchema = z.strictObject({
  ja: about('Dictionary words, names and listed phrases, parted by spaces.', text),
  arrow: z.optional(z.enum(DIRECTIONS)),
  leads: about(
    'Where the arrow leads: ids of platforms or exits, or "gates", "toilet", "kiosk", "ticketMachine", "charger" or "adjuster".',
    z.optional(z.array(text).check(z.minLength(1))),
  ),
  outdated: about('The arrow shows the way as it was before building work closed it.', z.optional(z.boolean())),
});

const signSchema = z.strictObject({
  at: about('The S tile that one stands on to read it.', tile),
  style: about(
    'guide (the default) is dark, exit is yellow, notice is a white placard, a poster says nothing of the way, cars tells of the women-only car, and status shows the notice of a disruption.',
    z.optional(z.enum(['guide', 'exit', 'notice', 'poster', 'cars', 'status'])),
  ),
  rows: z.optional(z.array(rowSchema).check(z.minLength(1), z.maxLength(4))),
  board: about(
    'Makes it a departure board for these platforms, in place of rows.',
    z.optional(z.array(id).check(z.minLength(1), z.maxLength(4))),
  ),
});

const exitSchema = z.strictObject({
  id,
  at: about('One of its X tiles.', tile),
  ja: about('What stands over it, such as 東口.', text),
  to: about('The station that it leads to on foot.', z.optional(id)),
});

const shortcutSchema = z.strictObject({
  at: about('A wall tile with floor below it. The passage runs north through the wall to the next floor.', tile),
  item: about('The id in items.json of what must be worn to open it.', id),
});

const swapSchema = z.strictObject({
  places: about('The ids of two platforms that may trade tracks, or of two exits or places.', z.tuple([id, id])),
  words: about(
    'Pairs of chunks that trade places on the rows which lead to just one of the two.',
    z.optional(z.array(z.tuple([text, text]))),
  ),
});

const disruptionSchema = z.strictObject({
  suspends: about(
    'The lines that stand still, both ways unless a heading is given.',
    z.array(z.strictObject({ line: text, heading: z.optional(heading) })).check(z.maxLength(8)),
  ),
  notice: about('The rows of the status signs.', z.array(text).check(z.minLength(1), z.maxLength(4))),
});

const womenOnlySchema = z.strictObject({
  days: about('Every day, if left out.', z.optional(z.enum(DAY_KINDS))),
  from: about('From the first train, if left out.', z.optional(time)),
  until: time,
  cars: about(
    "By a platform's id, the cars of which the seed picks one.",
    z.record(z.string(), z.array(carNumber).check(z.minLength(1), z.maxLength(16))),
  ),
});

const stationShape = {
  station: about("The station's id in the network.", id),
  theme: about('A look from themes.json.', text),
  map: about(
    'Rows of characters: # wall, . floor, @ start, G gate, S sign, W toilet, K kiosk, T ticket machine, C charger, F adjuster, _ platform, = track, and more.',
    z
      .array(z.string().check(z.minLength(1), z.maxLength(LIMITS.mapTiles, mapLimit)))
      .check(z.minLength(1), z.maxLength(LIMITS.mapTiles, mapLimit)),
  ),
  legend: about('More map letters, each naming a prop in props.json.', z.optional(z.record(z.string(), text))),
  platforms: z.array(platformSchema).check(z.minLength(1), z.maxLength(100)),
  signs: z.array(signSchema),
  exits: z.optional(z.array(exitSchema).check(z.maxLength(100))),
  closed: about('Toilets that are being cleaned and kiosks that are sold out.', z.optional(z.array(tile))),
  bargains: about('Kiosks that sell old stock at half price (半額), which may be off.', z.optional(z.array(tile))),
  shortcuts: about('Doors that an item opens.', z.optional(z.array(shortcutSchema).check(z.maxLength(8)))),
  womenOnly: about('The women-only car (女性専用車) and its hours.', z.optional(womenOnlySchema)),
  plainSigns: about('Signs are read as in Tokyo: in plain type, with no glosses.', z.optional(z.boolean())),
  places: about(
    'Counters, stalls and lockers, each on a P tile.',
    z.optional(z.array(placeSchema).check(z.maxLength(16))),
  ),
  errands: about(
    'What must be done at the places before boarding.',
    z.optional(z.array(errandSchema).check(z.maxLength(6))),
  ),
  mostSlips: about(
    'How many wrong places and choices do not yet lose; any number if left out.',
    z.optional(whole.check(z.lte(9))),
  ),
  mirror: about('false keeps the seed from mirroring the map.', z.optional(z.boolean())),
  swaps: about('Places that the seed may make trade places.', z.optional(z.array(swapSchema).check(z.maxLength(3)))),
  shuffleTimes: about(
    "Lets the seed deal the platforms' firstSec out anew, so that their trains come in another order.",
    z.optional(z.boolean()),
  ),
  starts: about(
    'Other floor tiles where the seed may start the party.',
    z.optional(z.array(tile).check(z.maxLength(8))),
  ),
};

const legSchema = z.strictObject({
  ...stationShape,
  theme: z.optional(stationShape.theme),
  map: z.optional(stationShape.map),
  platforms: z.optional(stationShape.platforms),
  signs: z.optional(stationShape.signs),
  to: about('Where the next train is left. A last leg without it makes the level a journey.', z.optional(id)),
  mustChange: about('On a journey: no way counts that does not change at this station.', z.optional(z.boolean())),
  forTrips: about('Trips over the network use this interior too.', z.optional(z.boolean())),
  timetable: about(
    'The trains of some platforms, on a leg without an interior.',
    z.optional(
      z.array(z.strictObject({ line: text, heading, trains: trainsSchema, schedule: z.optional(scheduleSchema) })),
    ),
  ),
  goals: about(
    "On a journey's last leg: the ids of exits, of which the seed picks the one to leave by.",
    z.optional(z.array(id).check(z.minLength(1), z.maxLength(20))),
  ),
  disruptions: about(
    'What may have stopped, of which the seed picks one.',
    z.optional(z.array(disruptionSchema).check(z.minLength(1), z.maxLength(8))),
  ),
});

const profileSchema = z.strictObject({
  timeLimitSec: about(
    'The journey is lost after this long, waiting included.',
    z.optional(seconds.check(z.positive())),
  ),
  mostMissedTrains: about('How many right trains the party may stand by and let go.', z.optional(whole)),
  cash: about('Yen in cash at the start, if not the usual.', z.optional(whole)),
  paperOnly: about('The gates take no IC card.', z.optional(z.boolean())),
  expressTickets: about('A train with a surcharge needs a ticket of its own (特急券).', z.optional(z.boolean())),
  phone: about(
    'Whether the card lives in the phone; never, if left out.',
    z.optional(z.enum(['never', 'choice', 'always'])),
  ),
  batteryPercent: about("The phone's charge at the start.", z.optional(z.number().check(z.gte(0), z.lte(100)))),
});

export const levelSchema = z.strictObject({
  $schema: z.optional(z.string()),
  id: about("The file's name without .json.", id),
  kind: z.enum(['main', 'side']),
  after: about('The level that comes before this one in the story.', z.optional(id)),
  difficulty: z.int().check(z.gte(1), z.lte(5)),
  profile: about('Limits, cash, tickets and the phone. An easy level needs none.', z.optional(profileSchema)),
  mode: about('list names the train to take; signs (the default) gives only the goal.', z.optional(z.enum(MODES))),
  day: z.optional(z.enum(DAY_KINDS)),
  clock: about('The time of day at the start.', time),
  overstimulation: about(
    'Advert screens, announcements, crowds and notifications, from 1 (mild) to 3. It changes no rule.',
    z.optional(z.int().check(z.gte(1), z.lte(3))),
  ),
  party: about('Followers from companions.json, in walking order.', z.array(text)),
  words: about(
    'Its core words, as the dictionary spells them. The briefing shows them.',
    z.optional(z.array(text).check(z.minLength(3), z.maxLength(8))),
  ),
  budget: about('Yen on the card at the start, if not the usual.', z.optional(whole)),
  fare: about('Yen drawn at a gate on the way in. A journey has none: it pays the real fares.', z.optional(whole)),
  goalBySound: about('The goal is given only by its sound, never in kanji.', z.optional(z.boolean())),
  quiz: about(
    'The melody quiz opens as a ride begins, and pays this.',
    z.optional(
      z.strictObject({
        scorePerCard: whole,
        scoreForWinning: whole,
        scoreForThirdStar: about(
          'With less than this from the quiz, a win gives two stars at most.',
          z.optional(whole),
        ),
      }),
    ),
  ),
  parSec: about(
    'The time for three stars, if not worked out from the map.',
    z.optional(z.number().check(z.positive())),
  ),
  reward: about(
    'Items from items.json, of which a win lets the player choose one.',
    z.optional(z.array(id).check(z.minLength(2), z.maxLength(4))),
  ),
  trapLosses: about(
    'The losses that its `trap` text explains. Any other gets the tip for its cause.',
    z.optional(z.array(z.enum(LOSS_REASONS))),
  ),
  lessons: about('Controls and rules that this level explains as they come up.', z.optional(z.array(z.enum(LESSONS)))),
  bus: about('Makes it a ride by bus, on routes and stops that only this level has.', z.optional(busSchema)),
  legs: about('A station each, in the order travelled.', z.array(legSchema).check(z.minLength(1), z.maxLength(20))),
});

export type Level = z.infer<typeof levelSchema>;
export type Leg = z.infer<typeof legSchema>;
/** A station's interior as it is written down, by an author or by the generator. */
export type StationPlan = z.infer<z.ZodMiniObject<typeof stationShape, z.core.$strict>>;
export type Swap = z.infer<typeof swapSchema>;
export type Disruption = z.infer<typeof disruptionSchema>;
export type PlatformPlan = z.infer<typeof platformSchema>;
export type TrainPlan = z.infer<typeof trainSchema>;
export type SignPlan = z.infer<typeof signSchema>;
export type SignRow = z.infer<typeof rowSchema>;
export type ExitPlan = z.infer<typeof exitSchema>;
