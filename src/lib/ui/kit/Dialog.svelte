<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { ignoreSecondClick, swallow } from '$lib/platform/input/double-click.ts';
  import IconButton from './IconButton.svelte';
  import { kitText } from './text.ts';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  let dialog: HTMLDialogElement;
  let pressedInside = false;

  $effect(() => dialog.showModal());

  /** A click that repeats one made outside is the end of the double click that opened the dialog. */
  function screen(event: MouseEvent): void {
    if (event.detail === 1) pressedInside = true;
    if (event.detail > 1 && !pressedInside) return swallow(event);
    // This click may close the dialog, and the next must not land on what lies beneath.
    const clicked = dialog;
    ignoreSecondClick(event, () => !clicked.open || !clicked.isConnected);
  }
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  {onclose}
  onmousedowncapture={screen}
  onclickcapture={screen}
  onmousedown={(event) => event.target === dialog && dialog.close()}
>
  <div class="stack">
    <div class="setting">
      <h2>{title}</h2>
      <IconButton icon={X} label={kitText.close} class="quiet" onclick={() => dialog.close()} />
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
