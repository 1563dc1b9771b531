<script lang="ts">
  import Dialog from '../common/Dialog.svelte';
  import { pageInfo, type KeyHelp } from '../common/page-info.svelte.ts';
  import { t } from './text.ts';

  const { onclose }: { onclose: () => void } = $props();
  const rows: KeyHelp = $derived([...pageInfo.keys, [['?'], t.listKeys]]);
</script>

<Dialog title={t.keys} {onclose}>
  <dl>
    {#each rows as [keys, does] (does)}
      <dt class="row">
        {#each keys as key (key)}<kbd>{key}</kbd>{/each}
      </dt>
      <dd>{does}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: 2fr 3fr;
    align-items: center;
    gap: 7px 14px;
  }
</style>
