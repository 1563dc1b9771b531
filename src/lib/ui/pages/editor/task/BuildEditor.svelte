<script lang="ts">
  import { dealFor } from '$lib/engine/sequence.ts';
  import { randomSeed } from '$lib/platform/chance.ts';
  import { language } from '$lib/platform/language/i18n.ts';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import { FAMILIES, OTHER_FAMILIES } from '$lib/reading/families.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { changeSetup } from '$lib/study/commands/chapter-commands.ts';
  import { pairsAllowed, taskOf } from '$lib/study/study.ts';
  import type { BuildTask } from '$lib/study/task.ts';
  import { familyOf } from '$lib/training/forms/form-text.ts';
  import { planOf } from '$lib/training/tasks/form-aim.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import { t as shared } from '$lib/ui/parts/authoring/text.ts';
  import { t } from './text.ts';

  /** A field has room for no longer chain, and no build needs more pairs. */
  const MOST_LINKS = 19;
  const MOST_PAIRS = 200;

  const { open, task, onchange }: { open: OpenStudy; task: BuildTask; onchange: (task: BuildTask) => void } =
    $props();
  const { chapter, side } = $derived(open);
  const { aim } = $derived(task);
  const known = $derived([...ownForms.list, ...FAMILIES, ...OTHER_FAMILIES].map(({ text }) => text));
  const allowed = $derived(taskOf(chapter) ? pairsAllowed(chapter) : 0);
  const aimAt = (changed: BuildTask['aim']): void => onchange({ ...task, aim: changed });
</script>

<Choice
  label={t.whatToBuild}
  value={'form' in aim ? 'form' : 'links'}
  options={['links', 'form'] as const}
  name={(what) => t.builds[what]}
  onchange={(what) => aimAt(what === 'form' ? { form: 'gtr' } : { links: 3 })}
/>
{#if 'form' in aim}
  <Choice
    label={t.form}
    value={aim.form}
    options={known.includes(aim.form) ? known : [aim.form, ...known]}
    name={(text) => familyOf(text)?.name[language()] ?? t.unknownForm}
    onchange={(form) => aimAt({ form })}
  />
{:else}
  <NumberField
    label={shared.links}
    value={aim.links}
    min={2}
    max={MOST_LINKS}
    onchange={(links) => aimAt({ links })}
  />
{/if}
<NumberField
  label={shared.mostPairs}
  value={task.pairs}
  min={1}
  max={MOST_PAIRS}
  onchange={(pairs) => onchange({ ...task, pairs })}
/>
{#if allowed && allowed < task.pairs}
  <p class="note setting">
    {t.fewPairs(allowed)}
    <button onclick={() => open.run(changeSetup({ deal: dealFor(side.field, randomSeed()) }))}>
      {t.dealMore}
    </button>
  </p>
{/if}
{#if 'form' in aim && !planOf(chapter, side.field)}<p class="note warn" role="alert">{t.formBroken}</p>{/if}
