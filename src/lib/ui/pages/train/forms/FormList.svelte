<script lang="ts">
  import Book from '@lucide/svelte/icons/book-open';
  import { COLOURS, EMPTY_FIELD, type Field } from '$lib/engine/field.ts';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { FORM_NAMES, OPENINGS } from '$lib/training/form-names.ts';
  import { filledIn, layoutsOf } from '$lib/training/forms.ts';
  import { bookLines } from '$lib/training/openings.ts';
  import { standings, type Attempt } from '$lib/training/progress.ts';
  import { tailBase } from '$lib/training/tails.ts';
  import { trainPath } from '../paths.ts';
  import { t as trainText } from '../text.ts';
  import Diagram from './Diagram.svelte';
  import { t } from './text.ts';

  const bestOf = (kind: Attempt['kind'], item: string): Attempt | undefined =>
    standings(progress.attempts, kind).get(item)?.best;

  function bestText(best: Attempt | undefined): string | undefined {
    if (!best) return undefined;
    const time = trainText.seconds(best.seconds);
    return t.best(best.moves ? t.record(best.moves, best.splits ?? 0, time) : time);
  }
</script>

{#snippet card(query: Record<string, string>, title: string, field: Field, line?: string)}
  <li>
    <a class="button" href={trainPath(query)}>
      <span aria-hidden="true"><Diagram {field} label={title} /></span>
      <span class="grow">
        <b>{title}</b>{#if line}<span class="line muted">{line}</span>{/if}
      </span>
    </a>
  </li>
{/snippet}

<p class="muted">{t.formsHelp}</p>
<ul class="plain">
  {#each FORM_NAMES as form (form)}
    {const layout = $derived(layoutsOf(form)[0])}
    {const field = $derived(
      filledIn(EMPTY_FIELD, layout, COLOURS).map((cell) => (cell === 'I' ? 'P' : cell))
    )}
    {@render card({ form }, t.forms[form], field, bestText(bestOf('form', form)))}
  {/each}
  {@render card(
    { tail: '' },
    t.forms.tail,
    tailBase(1).field,
    bestText(bestOf('tail', 'tail')) ?? t.tailHelp
  )}
</ul>
<div class="row">
  <h2 class="grow">{t.openings}</h2>
  <a class="button" href={trainPath({ book: '' })}><Book />{t.book}</a>
</div>
<p class="muted">{t.openingsHelp}</p>
<ul class="plain">
  {#each OPENINGS as opening (opening)}
    {@render card({ opening }, opening, bookLines(opening)[0][1].field, bestText(bestOf('opening', opening)))}
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(250px, 1fr));
    gap: 8px;
  }
  li a {
    gap: 12px;
    width: 100%;
    height: 100%;
    padding: 8px;
    line-height: 1.35;
  }
  .line {
    display: block;
    margin-top: 4px;
  }
</style>
