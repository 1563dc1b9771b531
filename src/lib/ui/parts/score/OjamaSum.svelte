<script lang="ts">
  import type { Link } from '$lib/engine/chain.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { t } from './text.ts';

  const { link, rate }: { link: Link; rate: number } = $props();
</script>

{#snippet term(value: number, name: string)}
  <span class="term"><b>{figure(value)}</b> <small>{name}</small></span>
{/snippet}

<p class="sum" data-testid="ojama-sum">
  ( {@render term(link.score, t.points)}
  {#if link.allClearBonus}+ {@render term(link.allClearBonus, t.allClearTerm)}{/if}
  + {@render term(link.carried, t.carried)} ) ÷ {@render term(rate, t.rate)}
  = {@render term(link.ojama - link.sunOjama, t.sent)} … {@render term(link.remainder, t.remainder)}
</p>
{#if link.sunOjama}<p class="sum">{t.suns(link.sunOjama)}</p>{/if}

<style>
  .sum {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 5px;
    color: var(--muted);
  }
  .term {
    display: inline-flex;
    flex-direction: column;
    align-items: center;
    line-height: 1.25;
  }
  b {
    color: var(--text);
    font-size: 1.1rem;
  }
  small {
    font-size: max(12px, 0.8rem);
  }
</style>
