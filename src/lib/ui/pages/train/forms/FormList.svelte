<script lang="ts">
  import { COLOURS, EMPTY_FIELD, type Field } from '$lib/engine/field.ts';
  import { language } from '$lib/platform/language/i18n.ts';
  import { FAMILIES, type Form } from '$lib/reading/forms.ts';
  import { layoutsToBuild } from '$lib/reading/layouts.ts';
  import { filledIn } from '$lib/training/forms/plans.ts';
  import { TAIL_FORMS, seedWithTail, tailBase } from '$lib/training/forms/tails.ts';
  import PracticeCards from './PracticeCards.svelte';
  import { t } from './text.ts';

  const pictureOf = (forms: readonly Form[]): Field =>
    filledIn(EMPTY_FIELD, layoutsToBuild(forms)[0], COLOURS).map((cell) => (cell === 'I' ? 'P' : cell));
</script>

<p class="muted">{t.formsHelp}</p>
<PracticeCards
  cards={FAMILIES.map(({ id, name, forms }) => ({
    kind: 'form',
    item: id,
    title: name[language()],
    field: pictureOf(forms)
  }))}
/>
<h2>{t.tailDrill}</h2>
<p class="muted">{t.tailHelp}</p>
<PracticeCards
  cards={[
    ...TAIL_FORMS.map((form) => ({
      kind: 'tail' as const,
      item: form.id,
      title: form.kind === 'gtrTail' ? form.name[language()] : t.tailOn(form.name[language()]),
      field: tailBase(seedWithTail(form, 1)).field
    })),
    { kind: 'tail', item: 'tail', title: t.anyTail, field: tailBase(1).field }
  ]}
/>
