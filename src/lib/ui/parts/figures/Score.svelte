<script lang="ts">
  import { figure } from '$lib/platform/language/i18n.ts';

  const { score }: { score: number } = $props();
  /** The game's counter always shows eight digits. */
  const COUNTER = '00,000,000';
  const digits = $derived(figure(score));
</script>

<b data-zeros={COUNTER.slice(0, -digits.length)}>{digits}</b>

<style>
  b {
    color: var(--go);
    font-weight: 900;
    white-space: nowrap;
  }
  b::before {
    color: #8b82d9;
    content: attr(data-zeros) / '';
  }
</style>
