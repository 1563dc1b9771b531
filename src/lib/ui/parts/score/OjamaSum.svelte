<script lang="ts">
  import type { Link } from '$lib/engine/chain.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { workingText } from './working-text.ts';

  const { link, rate }: { link: Link; rate: number } = $props();
</script>

{#snippet term(value: number, name: string)}
  <span><b>{figure(value)}</b> <small>{name}</small></span>
{/snippet}

<p class="muted" data-testid="ojama-sum">
  {#if link.allClearBonus || link.carried}
    ( {@render term(link.score, workingText.points)}
    {#if link.allClearBonus}+ {@render term(link.allClearBonus, workingText.allClearTerm)}{/if}
    {#if link.carried}+ {@render term(link.carried, workingText.carried)}{/if} )
  {:else}
    {@render term(link.score, workingText.points)}
  {/if}
  ÷ {@render term(rate, workingText.rate)}
  = {@render term(link.ojama - link.sunOjama, workingText.sent)}
  {#if link.remainder}… {@render term(link.remainder, workingText.remainder)}{/if}
</p>
{#if link.sunOjama}<p class="muted">{workingText.suns(link.sunOjama)}</p>{/if}

<style>
  span {
    white-space: nowrap;
  }
  b {
    color: var(--text);
  }
  small {
    font-size: max(12px, 0.8rem);
  }
</style>
