<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Flag from '@lucide/svelte/icons/flag';
  import Minus from '@lucide/svelte/icons/minus';
  import Star from '@lucide/svelte/icons/star';
  import X from '@lucide/svelte/icons/x';
  import type { Standing } from '$lib/study/result.ts';

  const { mark }: { mark: Standing['mark'] } = $props();
  const Icon = $derived({ clean: Star, solved: Check, gaveUp: Flag, missed: X, untried: Minus }[mark]);
</script>

<span class={mark}><Icon strokeWidth={3} fill={mark === 'clean' ? 'currentColor' : 'none'} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    padding: 5px;
    border-radius: 50%;
    background: var(--danger);
    color: var(--card);
  }
  .clean {
    background: var(--good);
  }
  .solved {
    background: var(--warn-soft);
    color: var(--warn);
  }
  .untried {
    background: var(--raised);
    color: var(--muted);
  }
</style>
