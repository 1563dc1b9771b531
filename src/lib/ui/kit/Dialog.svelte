<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { ignoreSecondClick, swallow } from '$lib/platform/input/double-click.ts';
  import IconButton from './IconButton.svelte';
  import { kitText } from './text.ts';

  interface Props {
    title: string;
    onclose: () => void;
    /** Takes the place of closing by Escape, the cross or a press outside. */
    ondismiss?: () => void;
    children: Snippet;
  }
  const { title, onclose, ondismiss, children }: Props = $props();
  let dialog: HTMLDialogElement;
  let pressedInside = false;

  $effect(() => dialog.showModal());

  const dismiss = (): void => (ondismiss ? ondismiss() : dialog.close());

  function oncancel(event: Event): void {
    if (!ondismiss) return;
    event.preventDefault();
    ondismiss();
  }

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
  {oncancel}
  onmousedowncapture={screen}
  onclickcapture={screen}
  onmousedown={(event) => event.target === dialog && dismiss()}
>
  <div class="stack">
    <div class="setting">
      <h2>{title}</h2>
      <IconButton icon={X} label={kitText.close} class="quiet" onclick={dismiss} />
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
