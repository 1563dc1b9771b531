<script lang="ts">
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { DRILL_KINDS } from '$lib/training/drill-kinds.ts';
  import { standings } from '$lib/training/progress.ts';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import { trainPath } from './paths.ts';
  import { t } from './text.ts';

  interface Card {
    href: string;
    title: string;
    lines?: string[];
  }

  function drillCards(): Card[] {
    const tried = standings(progress.attempts, 'drill');
    return DRILL_KINDS.map((drill) => {
      const known = tried.get(drill);
      const tally = known ? [t.tally(known.successes, known.tries)] : [];
      return { href: trainPath({ drill }), title: t.drills[drill], lines: [t.drillHelp[drill], ...tally] };
    });
  }

  const counter: Card = $derived({
    href: trainPath({ drill: 'counter' }),
    title: drillText.counter,
    lines: [drillText.counterHelp]
  });
  const cards = $derived([...drillCards(), counter]);
</script>

<p class="muted">{t.drillsHelp}</p>
<ul class="plain">
  {#each cards as { href, title, lines } (href)}
    <li>
      <a class="button" {href}>
        <span class="grow">
          <b>{title}</b>
          {#each lines ?? [] as line (line)}<span class="line muted">{line}</span>{/each}
        </span>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
    gap: 8px;
  }
  li a {
    position: relative;
    gap: 12px;
    width: 100%;
    height: 100%;
    padding: 8px 12px 8px 8px;
    line-height: 1.35;
  }
  .line {
    display: block;
    margin-top: 4px;
  }
</style>
