<script lang="ts">
  import { mainChain } from '$lib/reading/main-chain.ts';
  import type { Session } from '$lib/state/play/session.svelte.ts';
  import { t } from './text.ts';

  const { session }: { session: Session } = $props();
  const { field } = $derived(session.position);
  const links = $derived(mainChain(field, session.open.replay.setup.rules).chain.links.length);
</script>

<p class={{ some: links }} data-testid="building">{links ? t.building(links) : t.notBuilding}</p>

<style>
  p {
    border-radius: 99px;
    background: var(--card);
    color: var(--muted);
    font-size: max(12px, 0.92em);
    font-weight: 800;
    line-height: 2.1;
    text-align: center;
    white-space: nowrap;
  }
  .some {
    color: var(--outline);
    box-shadow: inset 0 0 0 1.5px;
  }
  @media (max-width: 899px), (max-height: 500px) {
    p {
      font-size: 12px;
      line-height: 1.8;
    }
  }
</style>
