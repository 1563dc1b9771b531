<script lang="ts">
  import { gridOf } from '$lib/engine/grid.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import Note from '$lib/ui/parts/notes/Note.svelte';
  import type { Target } from '$lib/ui/parts/notes/references.ts';
  import { formulaText } from '$lib/ui/parts/score/terms.ts';
  import { linkText } from '$lib/ui/parts/score/link-text.ts';
  import NoteCard from './NoteCard.svelte';
  import { t } from './text.ts';

  const { reader }: { reader: Reader } = $props();
  const { player, chapter, note, shown } = $derived(reader);
  const { link, chain } = $derived(player);

  async function onpoint(target?: Target): Promise<void> {
    const { spotInLine } = await import('$lib/ui/parts/notes/spot.ts');
    reader.player.spot = target && spotInLine(target, player, reader);
  }
</script>

<NoteCard {reader} {note}>
  {#if chapter.task}<Lazy load={() => import('./task/TaskLine.svelte')} props={{ chapter }} />{/if}
  {#if note}<Note text={note} grid={gridOf(chapter.rules)} {onpoint} />{/if}
  {#each reader.otherLines as { id }, order (id)}
    <button onclick={() => reader.follow(id)}>{t.otherLine(order + 1)}</button>
  {/each}
  {#snippet beneath()}
    <p class="formula" data-testid="formula">
      {#if link}
        <span>{linkText.nthLink(link.number)}</span> <b>{formulaText(link)}</b>
      {:else if player.last}
        <b>{words.links(player.last)}</b>
        {#if shown.keys}<b>{linkText.withKeys(shown.keys.length)}</b>
        {:else if shown.picked}<span>· {linkText.pickedTrigger}</span>{/if}
        <span>· {words.points(chain.score)} · {words.ojama} {figure(chain.ojama)}</span>
      {:else if reader.position.moves}
        <span>{t.move(reader.position.moves)}</span>
      {/if}
    </p>
  {/snippet}
</NoteCard>

<style>
  .formula {
    padding: 3px 4px;
    border-radius: 10px;
    background: var(--page);
    text-align: center;
  }
  .formula:not(:has(span)) {
    display: none;
  }
  span {
    color: var(--muted);
  }
  @media (min-width: 1000px) and (min-height: 600px) {
    .formula {
      padding: 12px;
    }
  }
</style>
