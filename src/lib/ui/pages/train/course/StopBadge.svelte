<script lang="ts">
  import Turn from '@lucide/svelte/icons/redo-2';
  import Layers from '@lucide/svelte/icons/layers-2';
  import Zap from '@lucide/svelte/icons/zap';
  import Shield from '@lucide/svelte/icons/shield';
  import Shovel from '@lucide/svelte/icons/shovel';
  import Rising from '@lucide/svelte/icons/trending-up';
  import Again from '@lucide/svelte/icons/refresh-cw';
  import Flag from '@lucide/svelte/icons/flag';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { isRung, isSkill, type Stop } from '$lib/training/course/course.ts';

  const { stop }: { stop: Stop } = $props();
  const ICONS = {
    'second-turn': Turn,
    'sub-chain': Layers,
    harass: Zap,
    answer: Shield,
    dig: Shovel,
    extend: Rising,
    'second-chain': Again,
    finish: Flag,
    'all-clear': Sparkles
  };
</script>

<!-- A rung is a ball with its length, a skill a ball with its sign, and a lesson a window on the foot of its field. -->
<span class={{ ball: isRung(stop) || isSkill(stop), skill: isSkill(stop) }} aria-hidden="true">
  {#if isRung(stop)}{stop.links}{:else if isSkill(stop)}{const Icon = $derived(ICONS[stop.skill])}<Icon
    />{:else}<Thumbnail cells={stop.steps[1].field.join('')} />{/if}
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
  .ball {
    align-items: center;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 25%, #7a6cf0, #3d2fb0 70%);
    color: #fff;
    font-size: calc(var(--badge) * 0.48);
    font-weight: 900;
  }
  .skill {
    background: radial-gradient(circle at 35% 25%, #f0709f, #a5205a 70%);
  }
  .skill > :global(svg.lucide) {
    width: 58%;
    height: 58%;
    color: #fff;
  }
</style>
