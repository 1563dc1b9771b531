<script lang="ts">
  import RuleSetTag from '$lib/ui/parts/rules/RuleSetTag.svelte';
  import { figure } from '$lib/platform/language/i18n.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import Note from '$lib/ui/parts/notes/Note.svelte';
  import type { Target } from '$lib/ui/parts/notes/references.ts';
  import { spotOf } from '$lib/ui/parts/notes/spot.ts';
  import { formulaText } from '$lib/ui/parts/score/terms.ts';
  import { t as score } from '$lib/ui/parts/score/text.ts';
  import { t } from './text.ts';

  const { reader }: { reader: Reader } = $props();
  const { player, chapter, reply, note, shown } = $derived(reader);
  const { link, chain } = $derived(player);

  function onpoint(target?: Target): void {
    player.spot = spotOf(target, chain, player.step);
  }
</script>

<section class="card">
  <div aria-live="polite">
    {#key reply}
      {#if reply}
        <div class={['note', { good: reply.kind === 'right', warn: reply.kind === 'wrong' }]}>
          <b>{t.replies[reply.kind]}</b>
        </div>
      {:else if reader.asked}
        <p class="note"><b>{t.ask}</b></p>
      {/if}
    {/key}
  </div>
  <div class="live" aria-live="polite">
    {#key `${reader.number} ${note}`}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keys must be able to scroll it.) -->
      <div class="scrolls stack" tabindex="0" role="group" aria-label={words.note}>
        {#if reader.chapters.length > 1}<h2>{chapter.title || t.chapter(reader.number + 1)}</h2>{/if}
        {#if chapter.goal}<Lazy
            load={() => import('./GoalLine.svelte')}
            props={{ goal: chapter.goal }}
          />{/if}
        {#if reply?.kind === 'wrong' && reply.note}<Note text={reply.note} {onpoint} />{/if}
        {#if note}<Note text={note} {onpoint} />{/if}
        {#each reader.otherLines as { id }, order (id)}
          <button onclick={() => reader.follow(id)}>{t.otherLine(order + 1)}</button>
        {/each}
      </div>
    {/key}
  </div>
  <RuleSetTag rules={chapter.rules} />
  <p class="formula" data-testid="formula">
    {#if link}
      <span>{score.nthLink(link.number)}</span> <b>{formulaText(link)}</b>
    {:else if player.last}
      <b>{words.links(player.last)}</b>
      {#if shown.keys}<b>{score.withKeys(shown.keys.length)}</b>
      {:else if shown.picked}<span>· {score.pickedTrigger}</span>{/if}
      <span>· {words.points(chain.score)} · {words.ojama} {figure(chain.ojama)}</span>
    {:else if reader.position.moves}
      <span>{t.move(reader.position.moves)}</span>
    {/if}
  </p>
</section>

<style>
  section {
    display: grid;
    grid-area: words;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 4px;
  }
  .live {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
  }
  .scrolls {
    padding: 4px 8px 12px;
    mask: linear-gradient(to top, transparent, #000 14px);
  }
  .scrolls:focus-visible {
    outline-offset: -2px;
  }
  button {
    flex: none;
    align-self: start;
  }
  h2 {
    display: none;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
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
    section {
      padding: 14px;
      font-size: 1.1rem;
    }
    h2 {
      display: block;
    }
    .formula {
      padding: 12px;
    }
  }
</style>
