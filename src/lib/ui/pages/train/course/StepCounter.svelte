<script lang="ts">
  import Previous from '@lucide/svelte/icons/chevron-left';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { t } from '../text.ts';

  const { at, count, onback }: { at: number; count: number; onback: () => void } = $props();
</script>

<IconButton icon={Previous} label={t.previous} class="quiet" disabled={!at} onclick={onback} />
<span class="caption">{t.step(at + 1, count)}</span>
