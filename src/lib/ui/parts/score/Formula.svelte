<script lang="ts">
  import type { Link } from '$lib/engine/chain.ts';
  import { plainGroupSize } from '$lib/engine/scoring/score.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { baseTerms, bonusSum, bonusTerms, type Term } from './terms.ts';
  import { t } from './text.ts';
  import { workingText } from './working-text.ts';

  const { link, popSize, onlight }: { link: Link; popSize: number; onlight?: (cells?: number[]) => void } =
    $props();
  const bonusNames = $derived([t.chainBonus, t.colourBonus, t.linkBonus]);
</script>

<!-- A term lights on a move, not on entry: the panel may appear under a pointer that is only resting there. -->
{#snippet bracket(terms: Term[], names: string[], limited?: number)}
  <span class="sign">(</span>
  {#each terms as { value, source, cells }, order (order)}
    {#if order}<span class="sign">+</span>{/if}
    <button
      class="term"
      data-keeps-focus
      onclick={(event) => event.currentTarget.focus()}
      onpointermove={() => onlight?.(cells)}
      onpointerleave={() => onlight?.()}
      onfocus={() => onlight?.(cells)}
      onblur={() => onlight?.()}
    >
      <small class="name">{names[order] ?? t.base}</small> <b>{value}</b> <small>{source}</small>
    </button>
  {/each}
  {#if limited}<span class="sign">→</span><span class="limit">
      <small class="name">{bonusSum(link) ? workingText.capped : workingText.raised}</small> <b>{limited}</b>
    </span>{/if}
  <span class="sign">)</span>
{/snippet}

<div class="formula" data-testid="formula">
  <span class="part">{@render bracket(baseTerms(link), [])}<span class="sign">×</span></span>
  <span class="part">
    {@render bracket(
      bonusTerms(link, plainGroupSize(popSize)),
      bonusNames,
      bonusSum(link) === link.multiplier ? 0 : link.multiplier
    )}
  </span>
  <span class="part"><span class="sign">=</span><b class="result">{figure(link.score)}</b></span>
</div>

<style>
  .formula,
  .part {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 4px 2px;
  }
  .term {
    flex-direction: column;
    gap: 0;
    padding: 0 3px;
    line-height: 1.2;
    box-shadow: none;
    border-color: transparent;
    cursor: help;
  }
  .term:hover,
  .term:focus {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  b,
  .sign {
    font-size: 1.15rem;
  }
  .sign {
    color: var(--muted);
  }
  .limit {
    display: grid;
    align-self: start;
    padding: 1px 2px;
    font-weight: 700;
    line-height: 1.2;
  }
  small {
    font-size: max(12px, 0.8rem);
  }
  .name {
    color: var(--muted);
  }
  .result {
    margin-left: 3px;
    color: var(--accent);
    font-size: 1.3rem;
  }
</style>
