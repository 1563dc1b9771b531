<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Study } from '$lib/study/study.ts';
  import { words } from '../common/text.ts';

  const { study, onedit, actions }: { study: Study; onedit: () => void; actions?: Snippet } = $props();
</script>

{#if actions || study.title || study.note}
  <div class="heading">
    <button class="quiet grow" title={study.note || study.title} onclick={onedit}>
      <b class={{ muted: !study.title }}>{study.title || words.untitled}</b>
      {#if study.note}<small class="muted">{study.note}</small>{/if}
    </button>
    {@render actions?.()}
  </div>
{/if}

<style>
  .heading {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
  }
  button {
    display: block;
    padding: 0 4px;
    text-align: left;
  }
  b,
  small {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
