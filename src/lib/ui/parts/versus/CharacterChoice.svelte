<script lang="ts">
  import type { Opponent } from '$lib/platform/storage/match-record.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { CHARACTER_NAMES } from '$lib/search/rival/characters.ts';
  import { hasCharacter } from '$lib/search/rival/levels.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import { versusText as t } from './text.ts';

  const { opponent }: { opponent: Opponent } = $props();
</script>

{#if opponent !== 'friend' && hasCharacter(opponent)}
  <Choice
    label={t.character}
    value={settings.character}
    options={CHARACTER_NAMES}
    name={(one) => t.characters[one]}
    onchange={(character) => changeSettings({ character })}
  />
{/if}
