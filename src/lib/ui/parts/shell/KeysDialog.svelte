<script lang="ts">
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import KeyList from '$lib/ui/app/KeyList.svelte';
  import { pageInfo } from '$lib/ui/app/page-info.svelte.ts';
  import { t } from './text.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.keys} {onclose}><KeyList keys={[...pageInfo.keys, [['?'], t.listKeys]]} /></Dialog>
