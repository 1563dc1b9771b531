<script lang="ts">
  import { COLOURS, EMPTY_FIELD, type Field } from '$lib/engine/field.ts';
  import { language } from '$lib/platform/language/i18n.ts';
  import { FAMILIES, type Form } from '$lib/reading/forms.ts';
  import { layoutsToBuild } from '$lib/reading/layouts.ts';
  import { filledIn } from '$lib/training/forms/plans.ts';
  import { tailBase } from '$lib/training/forms/tails.ts';
  import PracticeCards from './PracticeCards.svelte';
  import { t } from './text.ts';

  const pictureOf = (forms: readonly Form[]): Field =>
    filledIn(EMPTY_FIELD, layoutsToBuild(forms)[0], COLOURS).map((cell) => (cell === 'I' ? 'P' : cell));
</script>

<p class="muted">{t.formsHelp}</p>
<PracticeCards
  cards={[
    ...FAMILIES.map(({ id, name, forms }) => ({
      kind: 'form' as const,
      item: id,
      title: name[language()],
      field: pictureOf(forms)
    })),
    { kind: 'tail', item: 'tail', title: t.tailDrill, field: tailBase(1).field, help: t.tailHelp }
  ]}
/>
