<script lang="ts">
  import type { Seat } from '$lib/engine/seat.ts';
  import { SIDE_COLOURS } from '$lib/ui/parts/match/wording.ts';

  const { seat }: { seat: Seat } = $props();
</script>

<i style:background={SIDE_COLOURS[seat]}></i>

<style>
  i {
    display: inline-block;
    width: 0.75em;
    height: 0.75em;
    margin-right: 0.4em;
    border: 1px solid var(--cabinet);
    border-radius: 50%;
  }
</style>
