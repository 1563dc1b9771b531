<script lang="ts">
  import { onMount } from 'svelte';
  import { EMPTY_FIELD, isEmptyField, type Field } from '$lib/engine/field.ts';
  import { SEATS, type Seat } from '$lib/engine/seat.ts';
  import { changeSide, nameSide } from '$lib/match/commands.ts';
  import { fieldsOf, matchFrom } from '$lib/match/positions.ts';
  import type { MatchEditor } from '$lib/state/match/match-editor.svelte.ts';
  import { addChapters, hasRoomFor } from '$lib/study/commands/guide-commands.ts';
  import { MAX_CHAPTERS, MAX_NAME, MAX_TRAY, type Side } from '$lib/study/study.ts';
  import { offerUndo } from '$lib/ui/app/workspace.ts';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import { narrow, showBoard } from '$lib/ui/kit/screen.ts';
  import Switch from '$lib/ui/kit/Switch.svelte';
  import { openSide } from '$lib/ui/parts/chapters/sides.ts';
  import { t as chapterText } from '$lib/ui/parts/chapters/text.ts';
  import DrillShapeButton from '$lib/ui/parts/forms/DrillShapeButton.svelte';
  import { t as matchText } from '$lib/ui/parts/match/text.ts';
  import { sideNames } from '$lib/ui/parts/match/wording.ts';
  import QueueEditor from '$lib/ui/parts/queue/QueueEditor.svelte';
  import HandTools from './HandTools.svelte';
  import { t } from './text.ts';

  const { editor }: { editor: MatchEditor } = $props();
  const { open, playback, seat } = $derived(editor);
  const side = $derived(open.chapter.sides[seat]!);
  const names = $derived(sideNames(open.chapter));
  const hasRoom = $derived(hasRoomFor(open.study, 1));

  const change = (parts: Partial<Side>): void => open.run(changeSide(seat, parts));

  function startChapter(): void {
    playback.pause();
    open.runOnWhole(addChapters([matchFrom(open.chapter, open.view)]));
    offerUndo(chapterText.added(open.chapterNumber + 1));
    showBoard();
  }

  function toStart(): void {
    playback.seek(0);
    showBoard();
  }

  function takeField(one: Seat): Field {
    playback.pause();
    return fieldsOf(playback.match)[one];
  }

  onMount(() => {
    editor.tool = 'brush';
    return () => (editor.tool = undefined);
  });
</script>

{#if editor.mode === 'painting'}
  {#if !narrow.current}<HandTools {editor} />{/if}
  {#if open.tree.length}<p class="note">{t.replays}</p>{/if}
  <div class="segments" role="group" aria-label={t.side}>
    {#each SEATS as one (one)}
      <button aria-pressed={one === seat} onclick={() => editor.turnTo(one)}>
        <span class="one-line">{names[one]}</span>
      </button>
    {/each}
  </div>
  {#key open.place + seat}
    <div class="standing">
      <NumberField
        label={t.tray}
        value={side.tray ?? 0}
        min={0}
        max={MAX_TRAY}
        onCommit
        onchange={(tray) => change({ tray: tray || undefined })}
      />
      <Switch
        label={t.allClear}
        checked={Boolean(side.allClearHeld)}
        onchange={(on) => change({ allClearHeld: on || undefined })}
      />
      <label class="setting">
        {t.name}
        <input
          class="grow"
          value={side.name ?? ''}
          placeholder={matchText.player(seat + 1)}
          maxlength={MAX_NAME}
          oninput={(event) => open.run(nameSide(seat, event.currentTarget.value), `name ${seat}`)}
        />
      </label>
      <button disabled={isEmptyField(side.field)} onclick={() => change({ field: EMPTY_FIELD })}>
        {t.clear}
      </button>
    </div>
    <QueueEditor supply={side} onchange={change} />
  {/key}
{:else}
  <p>{t.midMatch}</p>
  <div class="row">
    <button class="primary" disabled={!hasRoom} onclick={startChapter}>{t.newChapter}</button>
    <button onclick={toStart}>{t.changeStart}</button>
  </div>
  {#if !hasRoom}<p class="note" role="status">{chapterText.full(MAX_CHAPTERS)}</p>{/if}
{/if}
<h2 class="caption">{t.alone}</h2>
{#each SEATS as one (one)}
  <div class="alone" role="group" aria-label={names[one]}>
    <span class="one-line grow">{names[one]}</span>
    {#each ['editor', 'sandbox'] as const as page (page)}
      <button
        aria-label="{names[one]}: {chapterText.openIn[page]}"
        onclick={() => {
          playback.pause();
          openSide(open, one, page);
        }}
      >
        {t.pages[page]}
      </button>
    {/each}
    <DrillShapeButton take={() => takeField(one)} compact={narrow.current} />
  </div>
{/each}

<style>
  .segments button {
    flex: 1;
    min-width: 0;
  }
  .standing {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    align-items: center;
    gap: 6px 16px;
  }
  .standing input {
    width: 0;
  }
  .alone {
    display: flex;
    align-items: center;
    gap: 5px;
  }
</style>
