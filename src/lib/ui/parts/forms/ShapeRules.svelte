<script lang="ts">
  import type { PickedShape } from '$lib/training/forms/own-form.ts';
  import { differences, letterOf, paintOf } from './letters.ts';
  import { t } from './text.ts';

  const { shape }: { shape: Extract<PickedShape, { ok: true }> } = $props();
  const { groups, links, differ, fillers } = $derived(shape);
  const maySomeMatch = $derived(differ.length < (groups.length * (groups.length - 1)) / 2);
</script>

{#snippet letter(group: number)}
  <b style:background={paintOf(shape, groups[group][0])}>{letterOf(group)}</b>
{/snippet}

<p>
  <strong>{t.chainOf(links, letterOf(links - 1))}</strong>
  {t.oneColour}{#if fillers.length}{t.anyPuyo}{/if}
</p>
<p class="row">
  {t.mustDiffer}
  {#each differences(differ) as [group, ...others] (group)}
    <span>
      {@render letter(group)}≠{#each others as other (other)}{@render letter(other)}{/each}
    </span>
  {/each}
</p>
{#if maySomeMatch}<p class="muted">{t.othersMayMatch}</p>{/if}

<style>
  .row {
    gap: 3px 6px;
    margin: 4px 0;
  }
  span {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 2px 4px;
    border-radius: 99px;
    background: var(--raised);
    font-weight: 800;
  }
  b {
    width: 1.4em;
    border-radius: 50%;
    color: #17122e;
    font-weight: 900;
    line-height: 1.4;
    text-align: center;
  }
</style>
