<script lang="ts">
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { skillStandings } from '$lib/training/progress/skill-standings.ts';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import { skillNames } from '$lib/ui/parts/scenario/skill-names.ts';
  import { trainPath } from '../paths.ts';
  import { t } from './memory-text.ts';

  const tried = $derived(skillStandings(progress.attempts).filter(({ tries }) => tries));
</script>

{#if tried.length}
  <h2>{t.skills}</h2>
  <div class="row">
    {#each tried as { skill, successes, tries } (skill)}
      <a class="button" href={trainPath({ skill, list: '' })}>
        {skillNames[skill]}<span class="muted">{drillText.tally(successes, tries)}</span>
      </a>
    {/each}
  </div>
{/if}
