import * as z from 'zod/mini';

const TRAIN_TYPES = [
  '各駅停車',
  '普通',
  '快速',
  '急行',
  '特急',
  '快特',
  '通勤快速',
  '中央特快',
  '区間快速',
  '空港快速',
  'アクセス特急',
  'エアポート快特',
  'スカイライナー',
] as const;

const text = z.string().check(z.minLength(1));
const id = z.string().check(z.regex(/^[A-Za-z0-9-]+$/, 'An id is Latin letters, digits and hyphens.'));
const ids = z.array(id);
const kana = z.string().check(z.regex(/^[ぁ-ゖー]+$/, 'A reading is written in hiragana.'));
const positive = z.number().check(z.positive());
const amount = z.number().check(z.nonnegative());
const whole = z.int().check(z.positive());
const factor = z.number().check(z.gte(1));
/** Only a station's reading is all in hiragana, as on its name board. */
const names = {
  ja: text,
  kana: z.string().check(z.regex(/^[ぁ-ゖァ-ヺー]+$/, 'A reading is written in kana.')),
  romaji: text,
};

/** Japanese, reading, romaji, km east, km south, then any other names. */
const station = z.tuple([text, kana, text, z.number(), z.number()], text);

const signs = z.optional(z.record(id, ids.check(z.minLength(1), z.maxLength(2))));

const line = z.strictObject({
  ...names,
  code: id,
  operator: id,
  colour: z.string().check(z.regex(/^#[0-9A-Fa-f]{6}$/, 'A colour is written like #80C342.')),
  landmarks: ids,
  signs: z.optional(z.strictObject({ forward: signs, backward: signs })),
  lapKm: z.optional(positive),
  /** Number, station, km from the first stop. */
  stops: z.array(z.tuple([text, id, amount])).check(z.minLength(2)),
});

const stretch = z.strictObject({
  line: id,
  minutes: positive,
  type: z.optional(z.enum(TRAIN_TYPES)),
  from: z.optional(id),
  to: z.optional(id),
  calls: z.optional(ids),
  passes: z.optional(ids),
});

const service = z.strictObject({
  type: z.enum(TRAIN_TYPES),
  surcharge: z.optional(whole),
  weekdayOnly: z.optional(ids),
  holidayOnly: z.optional(ids),
  way: z.array(stretch).check(z.minLength(1)),
});

const operator = z.strictObject({
  ...names,
  badge: z.optional(z.enum(['round', 'square'])),
  /** Up to this many km, this many yen. */
  fares: z.array(z.tuple([positive, whole])).check(z.minLength(1)),
  extras: z.optional(z.record(id, whole)),
  discounts: z.optional(z.record(id, whole)),
});

/** Names from the sprites' palette: light, middle and dark. */
const tones = z.tuple([text, text, text]);

const livery = z.strictObject({
  lines: z.optional(ids),
  services: z.optional(ids),
  express: z.optional(z.boolean()),
  body: tones,
  band: tones,
  top: z.tuple([text, text]),
});

/** One schema for each file in `resources/data/network/`. */
export const NETWORK_SCHEMAS = {
  stations: z.record(id, station),
  lines: z.record(id, line),
  services: z.record(id, service),
  operators: z.record(id, operator),
  liveries: z.record(id, livery),
  walks: z.array(z.tuple([id, id, whole])),
  routing: z.strictObject({
    stopMinutes: amount,
    changeMinutes: whole,
    detourFactor: factor,
    graceMinutes: whole,
    mostRoutes: whole,
    changeReluctance: amount,
    sensibleFactor: factor,
    sensibleMinutes: amount,
    sideBySide: z.array(z.tuple([id, id])),
  }),
};

export type NetworkFiles = {
  readonly [File in keyof typeof NETWORK_SCHEMAS]: z.infer<(typeof NETWORK_SCHEMAS)[File]>;
};
