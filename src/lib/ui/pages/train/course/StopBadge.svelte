<script lang="ts">
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { isRung, type Stop } from '$lib/training/course/course.ts';

  const { stop }: { stop: Stop } = $props();
</script>

<!-- A rung is a ball with its length, and a lesson a window on the foot of its field. -->
<span class={{ rung: isRung(stop) }} aria-hidden="true">
  {#if isRung(stop)}{stop.links}{:else}<Thumbnail cells={stop.steps[1].field.join('')} />{/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: end;
    justify-content: center;
    width: var(--badge);
    height: var(--badge);
    overflow: hidden;
    border: 3px solid var(--ring, var(--rim));
    border-radius: 14px;
    background: var(--well);
  }
  span > :global(svg) {
    width: 90%;
    height: auto;
  }
  .rung {
    align-items: center;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 25%, #7a6cf0, #3d2fb0 70%);
    color: #fff;
    font-size: calc(var(--badge) * 0.48);
    font-weight: 900;
  }
</style>
