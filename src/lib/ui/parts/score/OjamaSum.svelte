<script lang="ts">
  import type { Link } from '$lib/engine/chain.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { workingText } from './working-text.ts';

  const { link, rate }: { link: Link; rate: number } = $props();
</script>

{#snippet term(value: number, name: string)}
  <span class="term"><b>{figure(value)}</b> <small>{name}</small></span>
{/snippet}

<p class="sum" data-testid="ojama-sum">
  ( {@render term(link.score, workingText.points)}
  {#if link.allClearBonus}+ {@render term(link.allClearBonus, workingText.allClearTerm)}{/if}
  + {@render term(link.carried, workingText.carried)} ) ÷ {@render term(rate, workingText.rate)}
  = {@render term(link.ojama - link.sunOjama, workingText.sent)} … {@render term(
    link.remainder,
    workingText.remainder
  )}
</p>
{#if link.sunOjama}<p class="sum">{workingText.suns(link.sunOjama)}</p>{/if}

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
