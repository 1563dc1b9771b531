<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Copy from '@lucide/svelte/icons/copy';
  import { clipboardText, copyText } from './clipboard.ts';

  const { text, label, primary }: { text: string; label: string; primary?: boolean } = $props();
  let outcome: { text: string; copied: boolean } | undefined = $state();
  const copied = $derived(outcome?.text === text ? outcome.copied : undefined);
</script>

<button class={{ primary }} onclick={async () => (outcome = { text, copied: await copyText(text) })}>
  {#if copied}<Check />{:else}<Copy />{/if}{label}
</button>
<span role="status" class={copied === false ? 'note warn' : 'unseen'}>
  {#if copied !== undefined}{copied ? clipboardText.copied : clipboardText.refused}{/if}
</span>
