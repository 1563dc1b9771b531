<script lang="ts">
  import type { Snippet } from 'svelte';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { gridOf } from '$lib/engine/grid.ts';
  import { isTsu } from '$lib/engine/rules.ts';
  import { restoreStudy } from '$lib/formats/own/stored.ts';
  import { coverOf, type Summary } from '$lib/platform/storage/library/entry.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { titleOf } from '$lib/ui/parts/library/commands.ts';
  import { t } from '$lib/ui/parts/library/text.ts';
  import { ruleSetName, sizeName } from '$lib/ui/parts/rules/name-text.ts';

  interface Props {
    summary: Summary;
    /** The study in its stored form, whose rule set is named beside the totals. */
    stored: string;
    when: string;
    onopen?: () => void;
    labels: Snippet;
    actions: Snippet;
  }
  const { summary, stored, when, onopen, labels, actions }: Props = $props();
  const read = $derived(restoreStudy(stored));
  const rules = $derived(read.ok ? coverOf(read.value.study).rules : undefined);
  const grid = $derived(gridOf(rules ?? {}));
  const result = $derived(read.ok ? read.value.study.result : undefined);
  const facts = $derived([
    ...(rules?.size ? [sizeName(rules.size)] : []),
    ...(rules && !isTsu(rules) ? [ruleSetName(rules)] : []),
    ...(summary.chapters ? [t.chapters(summary.chapters.length)] : []),
    ...(summary.links ? [words.points(summary.score)] : []),
    ...(summary.moves ? [t.moves(summary.moves)] : []),
    when
  ]);
</script>

{#snippet heading()}
  <b>{result ? `${words.resultOf(result.name)} · ` : ''}{titleOf(summary)}</b>
  <span class="muted">
    {#if summary.links}<strong>{words.links(summary.links)}</strong> ·&#32;{/if}{facts.join(' · ')}
  </span>
{/snippet}

<div class="card entry">
  <div class="fields">
    <Thumbnail cells={summary.cells} {grid} />
    {#if summary.opponentCells}<Thumbnail cells={summary.opponentCells} />{/if}
  </div>
  {#if onopen}
    <button class="open" onclick={onopen}>{@render heading()}</button>
  {:else}
    <div class="open">{@render heading()}</div>
  {/if}
  <div class="tags">{@render labels()}</div>
  <div class="actions">{@render actions()}</div>
</div>

<style>
  .entry {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / auto minmax(0, 1fr) auto;
    gap: 0 12px;
    height: calc(100% - 8px);
    padding: 6px 6px 6px 8px;
  }
  .entry:has(button.open):hover {
    border-color: var(--accent);
  }
  .fields {
    display: flex;
    grid-row: span 2;
    gap: 3px;
  }
  .fields > :global(svg) {
    width: 48px;
  }
  .open {
    display: block;
    align-self: center;
    grid-column: span 2;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
  }
  /* The whole card opens the study. */
  button.open::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  b {
    display: block;
    overflow: hidden;
    margin-bottom: 3px;
    font-size: 1.08rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tags,
  .actions {
    display: flex;
    align-items: center;
  }
  .tags {
    gap: 4px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .actions,
  .tags > :global(button) {
    position: relative;
  }
  strong {
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--cabinet);
    color: var(--go);
    font-weight: 900;
    white-space: nowrap;
  }
</style>
