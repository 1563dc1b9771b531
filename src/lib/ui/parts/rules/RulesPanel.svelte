<script lang="ts">
  import type { Chain } from '$lib/engine/chain.ts';
  import type { Rules } from '$lib/engine/rules.ts';
  import Comparison from './Comparison.svelte';
  import OjamaFields from './OjamaFields.svelte';
  import RuleSetFields from './RuleSetFields.svelte';
  import SizeFields from './SizeFields.svelte';
  import { t } from './text.ts';

  interface Props {
    /** Refused text belongs to the place where it was typed. */
    place: string;
    rules: Rules;
    /** The chain in view. */
    chain: Chain;
    /** Changes with the same `gesture` are one step of undo. */
    onchange: (rules: Rules, gesture?: string) => void;
  }
  const { place, rules, chain, onchange }: Props = $props();
  let shown: keyof typeof t.views = $state('set');
</script>

<div class="segments">
  {#each ['set', 'compare'] as const as view (view)}
    <button aria-pressed={shown === view} onclick={() => (shown = view)}>{t.views[view]}</button>
  {/each}
</div>
{#if shown === 'set'}
  {#key place}
    <SizeFields {rules} {onchange} />
    <RuleSetFields {place} {rules} {onchange} />
    <OjamaFields {rules} onchange={(changed) => onchange(changed, 'rules')} />
  {/key}
{:else}
  <Comparison {chain} />
{/if}
