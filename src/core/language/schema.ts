import * as z from 'zod/mini';

const text = z.string().check(z.minLength(1));

const spoken = {
  ja: text,
  kana: z.string().check(z.regex(/^[ぁ-ゖァ-ヺー]+$/u, 'a reading is written in kana only')),
  romaji: text,
};

export const dictionarySchema = z.array(
  z.strictObject({
    ...spoken,
    tier: z.int().check(z.gte(1), z.lte(5)),
    /** A word that means nearly the same. Those that are like one word are never each other's decoys, or its. */
    like: z.optional(text),
    /** Other spellings, such as 乗換 for のりかえ. A form that sounds different, such as お出口, has its own reading. */
    forms: z.optional(
      z.array(z.union([text, z.strictObject(spoken)], 'a form is a spelling, or has ja, kana and romaji')),
    ),
  }),
);

/** Places, lines and companies that Tokyo's signs name but the network lacks. Only the sign reader knows them. */
export const farNamesSchema = z.array(
  z.strictObject({ kind: z.enum(['station', 'line', 'operator']), ja: text, kana: text, romaji: text }),
);

const endingIn = (ending: RegExp, cause: string): z.ZodMiniOptional<z.ZodMiniType<string[]>> =>
  z.optional(z.array(z.string().check(z.regex(ending, cause))));

/** What else the sign reader takes for a word: other spellings, and every form of the verbs and adjectives listed. */
const readerForm = z.strictObject({
  word: z.string(),
  spellings: z.optional(z.array(text)),
  /** These mean the word only at the end of another, as 中 does in 走行中. */
  suffixes: z.optional(z.array(text)),
  godan: endingIn(/.[うくぐすつぶむる]$/u, 'a verb is listed in its plain form, such as 待つ'),
  ichidan: endingIn(/.る$/u, 'an ichidan verb ends in る'),
  adjectives: endingIn(/.い$/u, 'an adjective ends in い'),
});

export function readerFormsSchema(isWord: (ja: string) => boolean): z.ZodMiniType<ReaderFormsFile> {
  return z.array(z.extend(readerForm, { word: z.string().check(z.refine(isWord, 'the dictionary has no such word')) }));
}

const MEANINGS = [
  'station',
  'lines',
  'track',
  'toward',
  'notToward',
  'innerLoop',
  'outerLoop',
  'trains',
  'gates',
  'exit',
  'toilet',
  'kiosk',
  'charger',
  'ticketMachine',
  'adjuster',
  'closed',
  'terminus',
  'notInService',
  'stopsAt',
  'passes',
  'suspended',
] as const;

/** What a phrase tells a traveller. The level check holds signs to it, and the reader bot acts on it. */
export type Meaning = (typeof MEANINGS)[number];

/** Sign wording by key. `{stations}`, `{lines}` and `{code}` are slots; the key finds the translation. */
export const phrasesSchema = z.record(z.string(), z.strictObject({ ja: text, means: z.optional(z.enum(MEANINGS)) }));

export type DictionaryFile = z.infer<typeof dictionarySchema>;
export type FarNamesFile = z.infer<typeof farNamesSchema>;
export type ReaderFormsFile = z.infer<typeof readerForm>[];
export type PhrasesFile = z.infer<typeof phrasesSchema>;
