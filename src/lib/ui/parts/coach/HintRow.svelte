<script lang="ts">
  import type { Rules } from '$lib/engine/rules.ts';
  import type { Hint } from '$lib/search/coach/hint.ts';
  import { placementName, placementSign } from '../play/wording.ts';
  import ChainPreview from '../score/ChainPreview.svelte';
  import { costsText } from './cost-text.ts';
  import { t } from './text.ts';
  import { reasonText } from './reason-text.ts';

  const { hint, rules, onplay }: { hint: Hint; rules: Rules; onplay: () => void } = $props();
  let previewing = $state(false);
  const { placement, leadsTo } = $derived(hint);
  const title = $derived(leadsTo ? t.leadsTo(leadsTo.links, leadsTo.moves) : '');
</script>

<div class="grow">
  <p>{reasonText(hint.reason)} <span class="muted">{costsText(hint.costs)}</span></p>
  {#if leadsTo && leadsTo.links > 1}<button class="quiet link" onclick={() => (previewing = true)}>
      {title}
    </button>{/if}
</div>
<button title={placementName(placement)} onclick={onplay}>{t.play} <b>{placementSign(placement)}</b></button>
{#if previewing && leadsTo}
  <ChainPreview
    {title}
    field={leadsTo.field}
    {rules}
    note={leadsTo.moves > 1 ? t.guessed : ''}
    onclose={() => (previewing = false)}
  />
{/if}

<style>
  .link {
    min-height: 24px;
    padding: 0;
    color: var(--accent);
    text-decoration: underline;
  }
</style>
