<script lang="ts">
  import Page from '$lib/ui/app/Page.svelte';
  import { t } from '../text.ts';

  const { title, onmove }: { title: string; onmove: (by: number) => void } = $props();
</script>

<Page
  {title}
  hasHeading
  hotkeys={{ ArrowLeft: () => onmove(-1), ArrowRight: () => onmove(1), Enter: () => onmove(1) }}
  keyHelp={[
    [['←'], t.previous],
    [['→', 'Enter'], t.next]
  ]}
/>
