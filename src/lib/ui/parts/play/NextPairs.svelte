<script lang="ts">
  import type { Pair } from '$lib/engine/pair.ts';
  import PairIcon from './PairIcon.svelte';
  import { t } from './text.ts';

  const { pairs }: { pairs: readonly Pair[] } = $props();
</script>

<div class="next" role="group" aria-label={t.next}>
  <span class="caption">{t.next}</span>
  <div class="pairs">
    {#each pairs as pair, order (order)}
      <PairIcon {pair} upright size={order ? '0.72em' : '1em'} />
    {/each}
  </div>
</div>

<style>
  .next {
    flex: none;
    padding: 2px 4px 6px;
    border: 2px solid var(--rim);
    border-radius: var(--radius);
    background: var(--well);
    text-align: center;
  }
  .caption {
    display: block;
    font-weight: 900;
    letter-spacing: 0.12em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  .caption:lang(ja) {
    letter-spacing: 0;
  }
  .pairs {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.12em;
    height: 2em;
    font-size: var(--next-size, clamp(22px, 6.2vh, 66px));
    contain: strict;
  }
  @media (max-height: 500px) {
    .next {
      padding: 0 4px 2px;
    }
  }
</style>
