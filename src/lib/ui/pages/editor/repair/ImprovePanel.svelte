<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick } from 'svelte';
  import type { Attachment } from 'svelte/attachments';
  import { on } from 'svelte/events';
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import { COLUMNS, heightsOf, isEmptyField } from '$lib/engine/field.ts';
  import { previewOf } from '$lib/search/repair/edits.ts';
  import type { Improvement } from '$lib/search/repair/improve.ts';
  import { namedCells } from '$lib/search/repair/symptoms.ts';
  import type { Spot } from '$lib/state/play/chain-player.svelte.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import type { Chapter } from '$lib/study/study.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { stacked } from '$lib/ui/kit/screen.ts';
  import { t } from './text.ts';
  import { editsText, symptomText, triggerText } from './wording.ts';

  const { editor }: { editor: Editor } = $props();
  const { player, open } = $derived(editor);
  const query = new Query(search, 'improve', () => {
    const { start: field, rules, picked } = editor;
    return isEmptyField(field) ? undefined : { field, rules, picked };
  });
  /** The chapter as the last offer left it. Undo is shown only until something else changes. */
  let applied: { chapter: Chapter; links: number } | undefined = $state.raw();
  let undoButton: HTMLElement | undefined = $state();

  const unpoint = (): void => void (player.spot = undefined);
  // What is pointed at belongs to one answer.
  $effect(() => query.answer && unpoint);

  const pointing =
    (spot: Spot): Attachment<HTMLElement> =>
    (button) => {
      const point = (): void => void (player.spot = spot);
      const stops = [
        on(button, 'pointermove', point),
        on(button, 'focus', point),
        // A tap gives the focus up at once, and goes on pointing.
        on(button, 'blur', ({ relatedTarget }) => relatedTarget && unpoint()),
        on(button, 'pointerleave', ({ pointerType }) => pointerType === 'mouse' && unpoint())
      ];
      return () => stops.forEach((stop) => stop());
    };

  async function apply({ field, trigger, links }: Improvement): Promise<void> {
    const gesture = {};
    editor.setField(field, gesture);
    editor.pickTrigger(trigger, gesture);
    applied = { chapter: open.chapter, links };
    // The button that was pressed is gone.
    await tick();
    undoButton?.focus();
  }
</script>

{#snippet picture({ field, cells }: Required<Spot>)}
  <span class="picture">
    <Thumbnail cells={field.join('')} rows={Math.max(COLUMNS, ...heightsOf(field))} ringed={cells} />
  </span>
{/snippet}

{#if applied?.chapter === open.chapter}
  <p class="row applied" role="status">
    <b class="grow">{t.applied(applied.links)}</b>
    <button bind:this={undoButton} onclick={() => open.undo()}><Undo />{t.undo}</button>
  </p>
{/if}
<SearchStatus search={query} />
{#if isEmptyField(editor.start)}
  <p class="muted">{t.paintFirst}</p>
{:else if query.answer}
  {const { field, links, left, keys, symptoms, offers, toBeat } = $derived(query.answer)}
  <div class="why">
    <p>{keys ? t.building(links, keys, left) : t.stops(links, left)}</p>
    {#each symptoms as symptom (symptom)}
      {const spot = $derived({ field: symptom.field, cells: namedCells(symptom) })}
      <button class="note" {@attach pointing(spot)} onclick={() => (player.spot = spot)}>
        <!-- On an upright phone the field has scrolled away. -->
        {#if stacked.current}{@render picture(spot)}{/if}
        {symptomText(symptom)}
      </button>
    {:else}
      {#if links && left}<p>{t.scattered(editor.rules.popSize - 1)}</p>{/if}
    {/each}
  </div>
  {#if offers.length}
    <ul class="plain" aria-label={t.offers}>
      {#each offers as offer (offer)}
        {const preview = $derived(previewOf(field, offer.edits))}
        <li>
          <button {@attach pointing(preview)} onclick={() => apply(offer)}>
            {@render picture(preview)}
            <span class="text">
              <span>
                <b>{words.links(offer.links)}</b>
                {offer.idea === 'change' ? '' : t.ideas[offer.idea]}
              </span>
              <span>{editsText(offer)}</span>
              <span class="muted">{triggerText(offer)}</span>
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {:else if toBeat !== undefined}
    <p class="muted">{t.noOffers(toBeat)}</p>
  {/if}
  {#if toBeat === undefined}<p class="muted">{t.onlyAdding}</p>{/if}
{/if}

<style>
  .applied,
  .why,
  ul {
    flex: none;
  }
  .why {
    display: grid;
    gap: 4px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
    gap: 6px;
  }
  .why button,
  li button {
    justify-content: start;
    width: 100%;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .why button {
    gap: 8px;
    padding: 5px 8px;
    cursor: help;
  }
  li button {
    gap: 8px;
    height: 100%;
    padding: 5px;
    font-size: 13px;
    line-height: 1.25;
  }
  .picture {
    display: flex;
    flex: none;
    width: 60px;
  }
  .picture :global(svg) {
    width: 100%;
    height: auto;
    max-height: 84px;
  }
  .text {
    display: grid;
  }
  .text b {
    margin-right: 4px;
    font-size: 1rem;
  }
</style>
