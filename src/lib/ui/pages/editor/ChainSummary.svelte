<script lang="ts">
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { firstVisit } from '$lib/ui/app/first-visit.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { narrow, roomy } from '$lib/ui/kit/screen.ts';
  import { paceText } from '$lib/ui/parts/score/terms.ts';
  import ChainTags from './ChainTags.svelte';
  import ChainTotals from './ChainTotals.svelte';
  import FormName from './FormName.svelte';
  import TriggerLine from './TriggerLine.svelte';
  import Welcome from './welcome/Welcome.svelte';

  const { editor, onpoint }: { editor: Editor; onpoint: (cells?: number[]) => void } = $props();
</script>

{#snippet intended()}
  {#if editor.keys || editor.mayHoldMore}
    <Lazy load={() => import('./IntendedButton.svelte')} props={{ editor }} />
  {/if}
{/snippet}

<!-- On a phone the welcome takes the summary's place, so that the field keeps its size. -->
{#if firstVisit.welcomes && !roomy.current}<Welcome />{/if}
{#if !firstVisit.welcomes || !narrow.current}
  <div class={['summary', { night: !narrow.current }]} aria-busy={editor.finding}>
    {#if !narrow.current}<ChainTotals chain={editor.chain} />{/if}
    {#if !narrow.current}<ChainTags {editor} />{@render intended()}{/if}
    <p class="forms" data-testid="forms">
      {#each editor.reading.forms as found, nth (nth)}
        <FormName {found} {onpoint} />
      {/each}
    </p>
    <p class="trigger">
      <TriggerLine {editor} {onpoint} />
      {#if !narrow.current && editor.chain.links.length}<span class="muted">
          {paceText(editor.chain)}
        </span>{/if}
    </p>
    {#if narrow.current}{@render intended()}{/if}
  </div>
{/if}

<style>
  .summary {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
  }
  /* A line, since dimmed text is hard to read. A quick answer shows none. */
  [aria-busy='true'] {
    box-shadow: inset 0 -3px var(--warn);
    cursor: progress;
    transition: box-shadow 0.1s 0.2s;
  }
  .night > :global(:first-child) {
    margin-right: auto;
  }
  .night {
    justify-content: end;
    padding: 8px 14px 6px;
    border-radius: var(--radius);
    background: linear-gradient(110deg, var(--cabinet), #4a36b4);
  }
  .forms {
    display: flex;
    gap: 4px;
    max-width: 100%;
  }
  .trigger {
    display: flex;
    align-items: center;
    min-height: 28px;
  }
  .night .trigger {
    justify-content: space-between;
    width: 100%;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .summary {
      font-size: 0.9rem;
      gap: 0 2px;
    }
    .summary:not(.night) {
      padding-top: 3px;
    }
  }
</style>
