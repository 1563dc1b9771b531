<script lang="ts">
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { DRILL_KINDS } from '$lib/training/drills/drill-kinds.ts';
  import { standings } from '$lib/training/progress/progress.ts';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import LinkCards from './LinkCards.svelte';
  import { trainPath } from '../paths.ts';
  import { t } from '../text.ts';

  const tried = $derived(standings(progress.attempts, 'drill'));
  const cards = $derived(
    [...DRILL_KINDS, 'watch' as const].map((drill) => {
      const [title, help] = [t.drills[drill], t.drillHelp[drill]];
      const known = tried.get(drill);
      const tally = drill === 'watch' ? t.roundsPassed : drillText.tally;
      return {
        href: trainPath({ drill }),
        title,
        lines: known ? [help, tally(known.successes, known.tries)] : [help]
      };
    })
  );
</script>

<p class="muted">{t.drillsHelp}</p>
<LinkCards {cards} />
