import * as z from 'zod/mini';
import { FUELS } from '../../rules/terms.ts';

/** What a player means to do in the rest of one round. The browser keeps it, and nobody else sees it. */
export const draftSchema = z.object({
  round: z.number(),
  /** Unset, it is the fuel to run everything. */
  fuel: z.optional(z.array(z.enum(FUELS))),
  cities: z.array(z.string()),
  /** Unset, it is the best way to run the plants. */
  runs: z.optional(z.array(z.object({ plant: z.string(), coal: z.number() }))),
});
export type Draft = z.infer<typeof draftSchema>;
