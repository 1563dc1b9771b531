import * as v from 'valibot';
import { OriginSchema } from './recent.ts';
import { readStored, writeStored } from './web-storage.svelte.ts';

/** Version 1 of the study that a tab has open, so that a reload finds it with its identity. */
const TabStudySchema = v.object({
  version: v.literal(1),
  identity: v.object({
    id: v.string(),
    revision: v.optional(v.string()),
    origin: v.optional(OriginSchema),
    starter: v.optional(v.boolean())
  }),
  study: v.string(),
  /** What the address bar held for it, which may be older or empty. */
  hash: v.string(),
  earlierHash: v.string()
});

export type TabStudy = v.InferOutput<typeof TabStudySchema>;

export const parseTabStudy = (stored: unknown): TabStudy | undefined =>
  v.is(TabStudySchema, stored) ? stored : undefined;

export const loadTabStudy = (): TabStudy | undefined => parseTabStudy(readStored('open', 'sessionStorage'));

export function saveTabStudy(open: Omit<TabStudy, 'version'>): void {
  writeStored('open', { version: 1, ...open }, 'sessionStorage');
}
