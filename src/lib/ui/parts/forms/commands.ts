import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
import type { Family } from '$lib/reading/forms.ts';
import { writeForm } from '$lib/training/forms/form-text.ts';
import { notices } from '$lib/ui/app/notices.ts';
import { words } from '$lib/ui/app/text.ts';
import { failureText, reporting } from '../library/commands.ts';
import { t } from '../library/text.ts';
import { nameOf } from './wording.ts';

/** A refusal lasts, since the player is taken on to the form's drill. */
export const keepForm = (text: string): Promise<void> =>
  ownForms
    .keep(text)
    .catch((error) => notices.show({ text: failureText(error), problem: true, lasting: true }));

export const renameForm = ({ forms: [form], text }: Family, name: string): Promise<void> =>
  reporting(async () => {
    const renamed = writeForm(form, name);
    await ownForms.keep(renamed, text);
    if (settings.coachForm === text) changeSettings({ coachForm: renamed });
  });

export function removeForm(family: Family): Promise<void> {
  const { text } = family;
  const wasAimedAt = settings.coachForm === text;
  const putBack = async (): Promise<void> => {
    await ownForms.keep(text);
    if (wasAimedAt) changeSettings({ coachForm: text });
  };
  return reporting(async () => {
    await ownForms.remove(text);
    if (wasAimedAt) changeSettings({ coachForm: '' });
    notices.show({
      text: t.deleted(nameOf(family)),
      action: { label: words.undo, run: () => reporting(putBack) }
    });
  });
}
