<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Marks } from '$lib/board/marks.ts';
  import { columnOf, rowOf } from '$lib/engine/field.ts';
  import type { Symptom } from '$lib/search/repair/doctor.ts';
  import type { Edit, Fix } from '$lib/search/repair/fixes.ts';
  import { Query } from '$lib/state/query.svelte.ts';
  import { search } from '$lib/ui/app/searching.ts';
  import SearchStatus from '$lib/ui/app/SearchStatus.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import { chainQuestion } from './chain-question.ts';
  import { t } from './doctor-text.ts';

  const { editor, onmark }: { editor: Editor; onmark: (marks?: Marks) => void } = $props();
  const player = $derived(editor.player);
  const doctor = new Query(search, 'diagnose', () => chainQuestion(editor));
  let pointed: Symptom | Fix | undefined = $state.raw();

  /** A symptom after some links is seen on the next link, or on what the chain leaves. */
  const stepOf = (item: Symptom | Fix): number => ('step' in item && item.step ? item.step + 1 : 0);
  const litBy = ({ cells, first }: Symptom): number[] => [...cells, ...(first?.cells ?? [])];

  function marksOf(item: Symptom | Fix): Marks | undefined {
    if (player.step !== stepOf(item)) return;
    const trigger = player.step ? [] : editor.ghosts;
    if ('cells' in item) return { lit: litBy(item), glow: item.first?.cells, ghosts: trigger };
    const glow = item.edits.map(({ index }) => index);
    const added = item.edits.filter(({ cell }) => cell !== '.');
    return { glow, ghosts: [...trigger.filter(({ index }) => !glow.includes(index)), ...added] };
  }
  const isCurrent = (item: Symptom | Fix): boolean =>
    [...(doctor.answer?.symptoms ?? []), ...(doctor.answer?.fixes ?? [])].includes(item);
  $effect(() => onmark(pointed && isCurrent(pointed) ? marksOf(pointed) : undefined));
  onDestroy(() => onmark());

  function point(item: Symptom | Fix): void {
    pointed = item;
    player.go(stepOf(item));
    if ('cells' in item && player.link) player.lit = litBy(item);
  }

  function leave(): void {
    pointed = undefined;
    player.go(0);
  }

  const placeOf = (index: number): string => words.cellAt(columnOf(index), rowOf(index));
  const firstText = ({ first }: Symptom): string =>
    first ? t.groupAt(words.cells[first.colour], placeOf(first.cells[0])) : '';
  const editText = ({ kind, index, cell }: Edit): string => t.edits[kind](placeOf(index), words.cells[cell]);
</script>

<h2>{t.doctor}</h2>
<SearchStatus search={doctor} />
{#if doctor.answer}
  {const { links, left, symptoms, fixes } = $derived(doctor.answer)}
  <p>{t.stops(links, left)}</p>
  {#each symptoms as symptom (symptom)}
    <button
      class="note warn"
      aria-pressed={pointed === symptom}
      onclick={() => (pointed === symptom ? leave() : point(symptom))}
    >
      {t.symptoms[symptom.kind](
        symptom.colours.map((colour) => words.cells[colour]),
        symptom.step,
        firstText(symptom)
      )}
      <small>{placeOf(symptom.cells[0])}</small>
    </button>
  {/each}
  {#if fixes.length}
    <h3 class="caption">{t.fixes}</h3>
    <ul class="plain stack" aria-label={t.fixes}>
      {#each fixes as fix (fix)}
        <li>
          <button
            onpointermove={() => point(fix)}
            onpointerleave={() => (pointed = undefined)}
            onfocus={() => point(fix)}
            onblur={() => pointed === fix && (pointed = undefined)}
            onclick={() => editor.setField(fix.field)}
          >
            <span class="grow">
              {#each fix.edits as edit, nth (nth)}<span class="edit">{editText(edit)}</span>{/each}
            </span>
            <b>{words.links(fix.links)}</b>
          </button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted">{t.noFixes}</p>
  {/if}
{/if}

<style>
  button {
    flex: none;
    justify-content: start;
    width: 100%;
    padding: 6px 10px;
    text-align: left;
  }
  small {
    margin-left: auto;
    white-space: nowrap;
  }
  ul {
    gap: 4px;
  }
  .edit {
    display: block;
  }
  b {
    color: var(--good);
  }
</style>
