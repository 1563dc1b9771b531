import * as v from 'valibot';

export const SPEEDS = [0.5, 1, 2, 4] as const;

/** Version 1. A missing or damaged value falls back alone, so new settings need no migration. */
const SettingsSchema = v.object({
  version: v.fallback(v.literal(1), 1),
  language: v.fallback(v.picklist(['auto', 'en', 'ja']), 'auto'),
  theme: v.fallback(v.picklist(['auto', 'light', 'dark']), 'auto'),
  speed: v.fallback(v.picklist(SPEEDS), 1),
  linkNumbers: v.fallback(v.boolean(), true)
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export function parseSettings(stored: unknown): Settings {
  const parsed = v.safeParse(SettingsSchema, stored);
  return parsed.success ? parsed.output : v.parse(SettingsSchema, {});
}
