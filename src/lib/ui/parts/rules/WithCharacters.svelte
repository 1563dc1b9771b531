<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CHARACTER_POWERS } from '$lib/engine/scoring/scoring.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import { kitText } from '$lib/ui/kit/text.ts';

  const { chapters, children }: { chapters: readonly Chapter[]; children: Snippet } = $props();
  let fetched = $state(false);
  const waiting = $derived(
    !fetched && chapters.some(({ rules }) => rules.scoring.game === 'fever') && !CHARACTER_POWERS.size
  );
</script>

<!-- Nothing can be scored for one of Fever's characters until their tables have come. -->
{#if waiting}
  {#await import('$lib/engine/scoring/characters.ts').then(() => (fetched = true)) catch}
    <p class="note warn" role="alert">{kitText.loadFailed}</p>
  {/await}
{:else}
  {@render children()}
{/if}
