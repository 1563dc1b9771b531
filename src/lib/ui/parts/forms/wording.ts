import { language } from '$lib/platform/language/i18n.ts';
import type { Family } from '$lib/reading/forms.ts';
import { t } from './text.ts';

/** The dialog asks for a name, but an address may have been written without one. */
export const nameOf = ({ name }: Family): string => name[language()] || t.unnamed;
