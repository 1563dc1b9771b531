<script lang="ts">
  import Dialog from '../common/Dialog.svelte';
  import KeyList from '../common/KeyList.svelte';
  import { pageInfo } from '../common/page-info.svelte.ts';
  import { t } from './text.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={t.keys} {onclose}><KeyList keys={[...pageInfo.keys, [['?'], t.listKeys]]} /></Dialog>
