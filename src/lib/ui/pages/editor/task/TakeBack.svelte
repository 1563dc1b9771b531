<script lang="ts">
  import { scatteredRandom } from '$lib/engine/random.ts';
  import { changeSetup } from '$lib/study/commands/chapter-commands.ts';
  import { takeBack } from '$lib/training/puzzles/built-chains.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { goalOf } from '$lib/study/task.ts';
  import { t } from './text.ts';

  const { editor }: { editor: Editor } = $props();
  const TRIES = [1, 2, 3, 4, 5, 6, 7, 8];
  const { start, links, rules } = $derived(editor.chain);
  const offers = $derived(
    [1, 2, 3, 4].flatMap(
      (pairs) =>
        TRIES.map((seed) => takeBack(start.field, pairs, scatteredRandom(seed), rules)).find(Boolean) ?? []
    )
  );
</script>

<div class="note warn stack">
  <p>{t.popsAlready} {offers.length ? t.takeBack : t.eraseTrigger}</p>
  <div class="row">
    {#each offers as offer (offer.queue.length)}
      <button
        onclick={() =>
          editor.open.run(
            changeSetup({
              ...offer,
              deal: undefined,
              task: {
                kind: 'goal',
                goal: goalOf(editor.open.chapter) ?? { kind: 'chain', n: links.length, compare: 'atLeast' }
              }
            })
          )}
      >
        {t.pairCount(offer.queue.length)}
      </button>
    {/each}
  </div>
</div>

<style>
  div {
    flex: none;
    gap: 6px;
  }
  button {
    color: var(--text);
  }
</style>
