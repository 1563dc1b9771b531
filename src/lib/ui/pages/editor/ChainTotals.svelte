<script lang="ts">
  import type { Chain } from '$lib/engine/chain.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { words } from '$lib/ui/app/text.ts';

  const { chain }: { chain: Chain } = $props();
</script>

<dl class="card night">
  <div class="links">
    <dt>{words.chain}</dt>
    <dd>{chain.links.length}</dd>
  </div>
  <div>
    <dt class="caption">{words.score}</dt>
    <dd>{figure(chain.score)}</dd>
  </div>
  <div>
    <dt class="caption">{words.ojama}</dt>
    <dd>{figure(chain.ojama)}</dd>
  </div>
</dl>

<style>
  dl {
    display: flex;
    align-items: center;
    gap: 0 1.3rem;
    padding: 0;
    background: none;
    box-shadow: none;
    white-space: nowrap;
  }
  dd {
    font-size: 1.35rem;
    font-weight: 800;
    line-height: 1.1;
  }
  .links {
    display: flex;
    flex-direction: row-reverse;
    align-items: baseline;
    gap: 0.25rem;
    color: var(--go);
    font-size: 1.25rem;
    font-weight: 900;
  }
  .links dd {
    font-size: 2.9rem;
    font-weight: 900;
    line-height: 1;
  }
  @media (max-width: 899px), (max-height: 500px) {
    dl {
      flex-direction: column;
      align-items: stretch;
      padding: 2px 6px 3px;
      background: var(--card);
    }
    div {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
    }
    dd {
      margin-left: auto;
      font-size: 0.93rem;
    }
    .links {
      justify-content: center;
      font-size: 1.1rem;
    }
    .links dd {
      margin: 0;
      font-size: 1.9rem;
    }
  }
</style>
