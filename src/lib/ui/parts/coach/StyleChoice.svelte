<script lang="ts">
  import { language } from '$lib/platform/language/i18n.ts';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { fitsSearch } from '$lib/search/coach/form-aim.ts';
  import { STYLES } from '$lib/search/coach/styles.ts';
  import { familyOf } from '$lib/training/forms/form-text.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { t } from './text.ts';

  /** The coach may be aimed at a shared form that the player has not kept. */
  const aimedAt = $derived(familyOf(settings.coachForm));
  const forms = $derived(
    new Map([...ownForms.list, ...(aimedAt ? [aimedAt] : [])].map((family) => [family.text, family]))
  );

  function name(option: string): string {
    const family = forms.get(option);
    if (!family) return t.styles[option as keyof typeof t.styles];
    return (fitsSearch(family) ? t.ownForm : t.tooLarge)(family.name[language()]);
  }

  function onchange(option: string): void {
    const style = forms.has(option) ? undefined : STYLES.find((one) => one === option);
    changeSettings(style ? { style, coachForm: '' } : { coachForm: option });
  }
</script>

<Choice
  label={t.style}
  value={aimedAt?.text ?? settings.style}
  options={[...new Set([...STYLES, ...forms.keys()])]}
  {name}
  isRefused={(option) => forms.has(option) && !fitsSearch(forms.get(option)!)}
  {onchange}
/>
