<script lang="ts">
  import Check from '@lucide/svelte/icons/circle-check';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { COLOURS, fieldFromSlashes, type Field } from '$lib/engine/field.ts';
  import { progress } from '$lib/platform/progress.svelte.ts';
  import { DRILL_KINDS } from '$lib/training/drill-kinds.ts';
  import { FORMS, type FormName } from '$lib/training/forms.ts';
  import { standings } from '$lib/training/progress.ts';
  import { pagePath } from '$lib/ui/parts/common/routes.ts';
  import { drillText } from '$lib/ui/parts/puzzle/drill-text.ts';
  import { trainPath } from './paths.ts';
  import { t } from './text.ts';

  interface Card {
    href: string;
    title: string;
    field?: Field;
    lines?: string[];
    done?: boolean;
  }

  const { kind }: { kind: 'forms' | 'drills' } = $props();

  function formCards(): Card[] {
    const known = standings(progress.attempts, 'form');
    return (Object.keys(FORMS) as FormName[]).map((form) => {
      const best = known.get(form)?.best;
      return {
        href: trainPath({ form }),
        title: t.forms[form],
        field: fieldFromSlashes(FORMS[form].replace(/\d/g, (link) => COLOURS[Number(link) - 1])),
        lines: best && [t.best(t.formRecord(best.moves ?? 0, best.splits ?? 0, t.seconds(best.seconds)))],
        done: Boolean(best)
      };
    });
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
    href: `${pagePath('versus')}?counter`,
    title: drillText.counter,
    lines: [drillText.counterHelp]
  });
  const cards = $derived({ forms: formCards, drills: () => [...drillCards(), counter] }[kind]());
</script>

<p class="muted">{t[`${kind}Help`]}</p>
<ul class="plain">
  {#each cards as { href, title, field, lines, done } (href)}
    <li>
      <a class="button" {href}>
        {#if field}<span class="picture"><Thumbnail cells={field.join('')} /></span>{/if}
        <span class="grow">
          <b>{title}</b>
          {#each lines ?? [] as line (line)}<span class="line muted">{line}</span>{/each}
        </span>
        {#if done}<span class="done"><Check /><span class="unseen">{t.done}</span></span>{/if}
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
  .picture {
    display: flex;
    height: 88px;
  }
  .line {
    display: block;
    margin-top: 4px;
  }
  .done {
    color: var(--good);
  }
</style>
