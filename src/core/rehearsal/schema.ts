import * as z from 'zod/mini';

/** `trip-sheet.json`: where real stations and trains differ from the game's. `doc/rules/rehearsing.md` explains each field. */
export const sheetDataSchema = z.strictObject({
  companies: z.record(z.string(), z.strictObject({ gates: z.string(), orangeGates: z.optional(z.boolean()) })),
  sharedGates: z.record(z.string(), z.array(z.string())),
  beyond: z.array(
    z.strictObject({
      services: z.array(z.string()),
      terminus: z.string(),
      alsoEndsThere: z.optional(z.boolean()),
      leavesAt: z.optional(z.string()),
      to: z.record(z.string(), z.string()),
    }),
  ),
});
export type SheetData = z.output<typeof sheetDataSchema>;
