<script lang="ts">
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { DRILL_SIZES, type DrillSize } from '$lib/training/drills/drill-kinds.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { drillText } from './drill-text.ts';

  const { onchange }: { onchange: () => void } = $props();
</script>

<Choice
  label={drillText.size}
  value={settings.drillSize}
  options={Object.keys(DRILL_SIZES) as DrillSize[]}
  name={(size) => drillText.sizes[size]}
  onchange={(drillSize) => {
    changeSettings({ drillSize });
    onchange();
  }}
/>
