<script lang="ts" generics="Tab extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    tabs: readonly Tab[];
    name: (tab: Tab) => string;
    selected: Tab;
    panel: Snippet<[Tab]>;
  }
  let { tabs, name, selected = $bindable(), panel }: Props = $props();
  const id = $props.id();
  const shown = $derived(tabs.includes(selected) ? selected : tabs[0]);

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    selected = tabs[(tabs.indexOf(shown) + step + tabs.length) % tabs.length];
    document.getElementById(`${id}-${selected}`)?.focus();
  }
</script>

<div class="tabs card">
  <div role="tablist">
    {#each tabs as tab (tab)}
      <button
        role="tab"
        id="{id}-{tab}"
        aria-selected={tab === shown}
        aria-controls={id}
        tabindex={tab === shown ? 0 : -1}
        onclick={() => (selected = tab)}
        {onkeydown}
      >
        {name(tab)}
      </button>
    {/each}
  </div>
  <div role="tabpanel" class="stack" {id} aria-labelledby="{id}-{shown}" tabindex="0">
    {@render panel(shown)}
  </div>
</div>

<style>
  .tabs {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0;
  }
  [role='tablist'] {
    display: flex;
    flex: none;
    padding: 0 4px;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    scrollbar-width: none;
  }
  button {
    flex: 1 0 auto;
    min-height: 2.6rem;
    padding: 0 4px;
    border: 0;
    border-radius: 0;
    background: none;
    color: var(--muted);
    white-space: nowrap;
    outline-offset: -3px;
  }
  [aria-selected='true'] {
    color: var(--accent);
    box-shadow: inset 0 -3px var(--accent);
  }
  [role='tabpanel'] {
    position: relative;
    flex: 1;
    padding: 12px;
    overflow-y: auto;
  }
  @media (max-width: 899px), (max-height: 500px) {
    .tabs {
      flex: none;
    }
    button {
      padding: 0 2px;
      min-height: var(--control);
      font-size: 0.88rem;
    }
    [role='tabpanel'] {
      padding: 8px;
    }
  }
</style>
