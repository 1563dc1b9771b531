<script lang="ts">
  import { figure } from '$lib/platform/language/i18n.ts';

  const { score }: { score: number } = $props();
</script>

<b>{figure(score)}</b>

<style>
  b {
    color: var(--go);
    font-weight: 900;
    white-space: nowrap;
  }
</style>
