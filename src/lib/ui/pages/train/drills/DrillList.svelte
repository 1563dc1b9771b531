<script lang="ts">
  import { poppedCells, resolveChain } from '$lib/engine/chain.ts';
  import { withCell } from '$lib/engine/field.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import type { Drill } from '$lib/training/drills/drills.ts';
  import { TRAINING_RULES } from '$lib/training/rules.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import { progress } from '$lib/platform/storage/progress.svelte.ts';
  import { DRILL_KINDS } from '$lib/training/drills/drill-kinds.ts';
  import { standings } from '$lib/training/progress/progress.ts';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import LinkCards from '$lib/ui/parts/figures/LinkCards.svelte';
  import { trainPath } from '../paths.ts';
  import { t } from '../text.ts';

  const tried = $derived(standings(progress.attempts, 'drill'));
  const KINDS = [...DRILL_KINDS, 'watch' as const];
  const first = $derived(KINDS.find((kind) => !tried.get(kind)?.successes));
  const samples = KINDS.map(
    (_, at) => new Query(search, 'makeDrill', () => ({ kind: 'score', size: 'long', seed: at + 1 }))
  );

  function wellsOf(kind: (typeof KINDS)[number], drill?: Drill): { cells: string; ringed?: number[] }[] {
    if (!drill) return [{ cells: '' }];
    const { field, trigger, link } = drill;
    if (kind === 'trigger' || kind === 'watch') return [{ cells: withCell(field, trigger, '.').join('') }];
    const { links } = resolveChain(field, TRAINING_RULES);
    if (kind === 'score')
      return [{ cells: links[link - 1].before.join(''), ringed: poppedCells(links[link - 1]) }];
    return [{ cells: field.join(''), ringed: kind === 'length' ? [trigger] : poppedCells(links[0]) }];
  }

  const cards = $derived(
    KINDS.map((drill, at) => {
      const [title, help] = [t.drills[drill], t.drillHelp[drill]];
      const known = tried.get(drill);
      const tally = drill === 'watch' ? t.roundsPassed : drillText.tally;
      return {
        href: trainPath({ drill }),
        title,
        lines: known ? [help, tally(known.successes, known.tries)] : [help],
        wells: wellsOf(drill, samples[at].answer),
        lead: drill === first ? t.startHere : undefined
      };
    })
  );
</script>

<p class="muted">{t.drillsHelp}</p>
<LinkCards {cards} />
