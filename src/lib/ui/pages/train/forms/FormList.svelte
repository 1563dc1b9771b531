<script lang="ts">
  import { language } from '$lib/platform/language/i18n.ts';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import { FAMILIES, OTHER_FAMILIES } from '$lib/reading/families.ts';
  import type { Family } from '$lib/reading/forms.ts';
  import { pictureOf } from '$lib/training/forms/plans.ts';
  import { TAIL_FORMS, seedWithTail, tailBase } from '$lib/training/forms/tails.ts';
  import { groupBy } from '$lib/training/progress/group-by.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import OwnFormCards from '$lib/ui/parts/forms/OwnFormCards.svelte';
  import { t as ownText } from '$lib/ui/parts/forms/text.ts';
  import { bestLines } from './bests.ts';
  import PracticeCards from './PracticeCards.svelte';
  import { t } from './text.ts';

  const kinds = groupBy(OTHER_FAMILIES, ({ forms }) => forms[0].kind as keyof typeof t.kinds);
</script>

{#snippet cards(families: readonly Family[])}
  <PracticeCards
    cards={families.map((family) => ({
      kind: 'form',
      item: family.id,
      title: family.name[language()],
      field: pictureOf(family)
    }))}
  />
{/snippet}

{#snippet yours()}
  <h2>{ownText.yours}</h2>
  <p class="muted">{t.yoursHelp} <a href={pagePath('editor')}>{t.toEditor}</a></p>
  <OwnFormCards linesOf={({ id }) => bestLines({ kind: 'form', item: id })} />
{/snippet}

<!-- A player who has forms comes for those, and a newcomer for ours. -->
{#if ownForms.list.length}{@render yours()}
  <h2>{t.ours}</h2>{/if}
<p class="muted">{t.formsHelp}</p>
{@render cards(FAMILIES)}
<details>
  <summary>{t.moreForms(OTHER_FAMILIES.length)}</summary>
  <div class="stack">
    {#each kinds as [kind, families] (kind)}
      <h2 class="caption">{t.kinds[kind]}</h2>
      {@render cards(families)}
    {/each}
  </div>
</details>
{#if !ownForms.list.length}{@render yours()}{/if}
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
