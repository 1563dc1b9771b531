<script lang="ts">
  import { COLOURS, EMPTY_FIELD, type Field } from '$lib/engine/field.ts';
  import { FORM_NAMES, type FormName } from '$lib/training/forms/form-names.ts';
  import { filledIn, layoutsOf } from '$lib/training/forms/forms.ts';
  import { tailBase } from '$lib/training/forms/tails.ts';
  import PracticeCards from './PracticeCards.svelte';
  import { t } from './text.ts';

  const pictureOf = (form: FormName): Field =>
    filledIn(EMPTY_FIELD, layoutsOf(form)[0], COLOURS).map((cell) => (cell === 'I' ? 'P' : cell));
</script>

<p class="muted">{t.formsHelp}</p>
<PracticeCards
  cards={[
    ...FORM_NAMES.map((item) => ({
      kind: 'form' as const,
      item,
      title: t.forms[item],
      field: pictureOf(item)
    })),
    { kind: 'tail', item: 'tail', title: t.forms.tail, field: tailBase(1).field, help: t.tailHelp }
  ]}
/>
