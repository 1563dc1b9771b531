<script lang="ts">
  import type { Both } from '$lib/engine/seat.ts';
  import type { Exchange } from '$lib/search/race/exchange.ts';
  import { t } from './text.ts';
  import { inSeconds } from './wording.ts';

  /** The names are the attacker's, then the defender's. */
  const { exchange, names }: { exchange: Exchange; names: Both<string> } = $props();

  const { attack, estimate } = $derived(exchange);
  const { reply } = $derived(estimate);
  const lands = $derived(attack.over[1]);
  const end = $derived(Math.max(lands, reply.ojama ? reply.over : reply.fired));
  const share = (frames: number): string => `${(100 * frames) / end}%`;
</script>

{#snippet stretch(kind: string, from: number, to: number)}
  <i class={kind} style:left={share(from)} style:width={share(to - from)}></i>
{/snippet}

<!-- A thin stretch is the placing of pairs, and a thick one a chain. What is estimated is dashed. -->
<div class="bars" role="group" aria-label={t.clock}>
  <span class="one-line">{names[0]}</span>
  <div class="track">
    {@render stretch('placing', 0, attack.fired)}
    {@render stretch('chain', attack.fired, lands)}
  </div>
  <span>{t.seconds(inSeconds(lands))}</span>
  <span class="one-line">{names[1]}</span>
  <div class="track guessed">
    {#if reply.pairs}{@render stretch('placing', reply.begins, reply.fired)}{/if}
    {#if reply.ojama}{@render stretch('chain', reply.fired, reply.over)}{/if}
    <i class="deadline" style:left={share(lands)}></i>
  </div>
  <span>{reply.ojama ? t.about(t.seconds(inSeconds(reply.over))) : ''}</span>
</div>

<style>
  .bars {
    display: grid;
    grid-template-columns: fit-content(25%) 1fr auto;
    align-items: center;
    gap: 4px 8px;
    font-size: 0.86rem;
  }
  .track {
    position: relative;
    height: 16px;
  }
  i {
    position: absolute;
  }
  .placing {
    top: 7px;
    border-top: 2px solid var(--accent);
  }
  .chain {
    height: 100%;
    border: 2px solid var(--accent);
    border-radius: 5px;
    background: var(--accent);
  }
  .guessed i {
    border-top-style: dashed;
  }
  .guessed .chain {
    border-style: dashed;
    background: var(--accent-soft);
  }
  .guessed .deadline {
    top: -24px;
    bottom: -2px;
    border: 0;
    border-left: 1px solid var(--text);
  }
</style>
