<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import { words } from './text.ts';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  let dialog: HTMLDialogElement;

  $effect(() => dialog.showModal());
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  {onclose}
  onmousedown={(event) => event.target === dialog && dialog.close()}
>
  <div class="stack">
    <div class="setting">
      <h2>{title}</h2>
      <IconButton icon={X} label={words.close} class="quiet" onclick={() => dialog.close()} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 560px;
    max-width: calc(100vw - 16px);
    max-height: calc(100dvh - 24px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--card);
    color: inherit;
  }
  dialog::backdrop {
    background: #0a0d1499;
  }
  .stack {
    padding: 10px 16px 16px;
  }
</style>
