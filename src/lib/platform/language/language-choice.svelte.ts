import type { Settings } from '../storage/settings-schema.ts';

/** Where the language is chosen. The settings put themselves here, so that the viewer need not load them. */
export const languageChoice: { source: Pick<Settings, 'language'> } = $state({
  source: { language: 'auto' }
});
