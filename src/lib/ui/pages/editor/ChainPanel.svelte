<script lang="ts" module>
  export type Lens = 'score' | 'roles' | 'triggers' | 'improve';
</script>

<script lang="ts">
  import Down from '@lucide/svelte/icons/chevron-down';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import StandardOnly from '$lib/ui/parts/rules/StandardOnly.svelte';
  import ScorePanel from '$lib/ui/parts/score/ScorePanel.svelte';
  import { t } from './text.ts';

  interface Props {
    editor: Editor;
    lens: Lens;
    /** Whether the second row, of what is used less often, is shown. */
    unfolded: boolean;
    onpoint: (cells?: number[]) => void;
  }
  let { editor, lens = $bindable(), unfolded = $bindable(), onpoint }: Props = $props();
  const { pinned, player, chain } = $derived(editor);

  function look(chosen: Lens): void {
    lens = chosen;
    if (lens !== 'score') player.go(0);
  }

  function fold(): void {
    unfolded = !unfolded;
    if (!(lens in t.lenses)) lens = 'score';
  }
</script>

<div class="lenses">
  <div class="segments grow">
    {#each ['score', 'improve'] as const as name (name)}
      <button aria-pressed={lens === name} onclick={() => look(name)}>{t.lenses[name]}</button>
    {/each}
  </div>
  <button class="quiet muted" aria-expanded={unfolded} onclick={fold}>{t.moreLenses}<Down /></button>
</div>
{#if unfolded}
  <Lazy load={() => import('./tabs/MoreLenses.svelte')} props={{ editor, lens, onlook: look }} />
{/if}
{#if lens === 'roles'}
  <Lazy load={() => import('./tabs/RoleLegend.svelte')} props={{ reading: editor.reading, onpoint }} />
{:else if lens === 'triggers'}
  <Lazy load={() => import('./tabs/TriggerPicker.svelte')} props={{ editor }} />
{:else if lens === 'improve'}
  <StandardOnly feature="improve">
    <Lazy load={() => import('./repair/ImprovePanel.svelte')} props={{ editor }} />
  </StandardOnly>
{/if}
{#if pinned && (lens === 'improve' || (lens === 'score' && !player.step))}
  <Lazy
    load={() => import('$lib/ui/parts/score/PinnedChain.svelte')}
    props={{
      pinned: pinned.chain,
      now: chain,
      onunpin: () => editor.togglePin(),
      onrestore: () => editor.restorePinned()
    }}
  />
{:else if lens === 'score'}
  <ScorePanel {player} />
{/if}

<style>
  .lenses {
    display: flex;
    gap: 5px;
  }
  .segments button {
    padding: 0 4px;
    white-space: nowrap;
  }
  [aria-expanded] {
    gap: 2px;
    padding: 0 6px;
    white-space: nowrap;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 180deg;
  }
</style>
