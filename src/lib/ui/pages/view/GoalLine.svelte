<script lang="ts">
  import type { Goal } from '$lib/engine/puzzle/goal.ts';
  import { goalText } from '$lib/ui/parts/puzzle/goal-text.ts';

  const { goal }: { goal: Goal } = $props();
</script>

<p><b>{goalText(goal)}</b></p>
