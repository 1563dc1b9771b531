import * as v from 'valibot';
import { OriginSchema } from './recent.ts';
import { readStored, writeStored } from './web-storage.svelte.ts';

/** A longer study would crowd session storage, so a reload finds it in Recent or the library. */
const MAX_LENGTH = 2_000_000;

/** Where a study stands in storage. */
const StandingSchema = v.object({
  id: v.string(),
  /** Its record in Recent, once it has been changed. */
  revision: v.optional(v.string()),
  /** The revisions that it grew from, until the database has taken it in their place. */
  replaces: v.optional(v.array(v.string())),
  origin: v.optional(OriginSchema),
  /** It is the example that a newcomer is shown, and they have not made it theirs. */
  starter: v.optional(v.boolean())
});

/** The study that a tab has open, so that a reload finds it. Version 1 always holds `study`, and has no `replaces`. */
const TabStudySchema = v.object({
  version: v.picklist([1, 2]),
  identity: StandingSchema,
  study: v.optional(v.string()),
  /** What the address bar held for it, which may be older or empty. */
  hash: v.string(),
  earlierHash: v.string()
});

export type Standing = Readonly<v.InferOutput<typeof StandingSchema>>;
export type TabStudy = v.InferOutput<typeof TabStudySchema>;

export const parseTabStudy = (stored: unknown): TabStudy | undefined =>
  v.is(TabStudySchema, stored) ? stored : undefined;

export const loadTabStudy = (): TabStudy | undefined => parseTabStudy(readStored('open', 'sessionStorage'));

export function saveTabStudy({ study, ...rest }: Required<Omit<TabStudy, 'version'>>): void {
  const save = (open: object): boolean => writeStored('open', { version: 2, ...open }, 'sessionStorage');
  // Without its study it still takes the place of the last, which a reload would otherwise go back to.
  if (study.length > MAX_LENGTH || !save({ ...rest, study })) save(rest);
}
