<script lang="ts">
  import { untilLoaded } from '$lib/platform/until-loaded.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import KeyList from '$lib/ui/app/KeyList.svelte';
  import { pageInfo } from '$lib/ui/app/page-info.svelte.ts';
  import { kitText } from '$lib/ui/kit/text.ts';
  import { t } from './text.ts';

  const { onclose }: { onclose: () => void } = $props();
  const { keys } = $derived(pageInfo);
  let failed = $state(false);
</script>

<Dialog title={t.keys} {onclose}>
  {#await typeof keys === 'function' ? untilLoaded(keys, () => (failed = true)) : keys}
    {#if failed}<p class="note warn" role="alert">{kitText.loadFailed}</p>{/if}
  {:then listed}
    <KeyList keys={[...listed, [['?'], t.listKeys]]} />
  {/await}
</Dialog>
