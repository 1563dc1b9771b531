<script lang="ts">
  import Thumbnail from '$lib/board/Thumbnail.svelte';
  import type { Chain } from '$lib/engine/chain.ts';
  import { gridOf } from '$lib/engine/grid.ts';
  import { sameSize, sizeOf } from '$lib/engine/size.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import { cutByResize, cutsAnything } from '$lib/study/edits/resize-cut.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { noticeText } from '$lib/ui/app/notice-text.ts';
  import { offerUndo, openStudy } from '$lib/ui/app/workspace.ts';
  import { sizeName } from '../rules/name-text.ts';
  import RuleSetTag from '../rules/RuleSetTag.svelte';
  import { cutText, t as sizeText } from '../rules/size-text.ts';
  import { CAUSES, scoreDifference } from './difference.ts';
  import { t } from './pinned-text.ts';
  import { roundedFrames, secondsText } from './terms.ts';

  interface Props {
    pinned: Chain;
    now: Chain;
    onunpin: () => void;
    onrestore: () => void;
  }
  const { pinned, now, onunpin, onrestore }: Props = $props();

  const rows = $derived([
    { name: words.chain, old: pinned.links.length, value: now.links.length, text: figure },
    { name: words.score, old: pinned.score, value: now.score, text: figure },
    { name: words.ojama, old: pinned.ojama, value: now.ojama, text: figure },
    { name: t.time, old: roundedFrames(pinned.frames), value: roundedFrames(now.frames), text: secondsText }
  ]);
  const points = $derived(scoreDifference(pinned, now));
  const unchanged = $derived(pinned.start.field.join('') === now.start.field.join(''));
  const causes = $derived(CAUSES.filter((cause) => points[cause]));

  /** What restoring a pin of another size will do, besides replacing the puyos. */
  function resizeText(): string | undefined {
    const { chapter, view } = openStudy;
    const size = sizeOf(pinned.rules);
    if (sameSize(size, sizeOf(chapter.rules))) return undefined;
    const cut = { ...cutByResize(chapter, view, size), puyos: 0 };
    return `${sizeText.resized(sizeName(size))} ${cutsAnything(cut) ? cutText(cut) : ''}`;
  }

  /** The pin may come from another chapter or study than the one that it is about to replace. */
  function restore(): void {
    const before = openStudy.chapter;
    const resized = resizeText();
    let movesCut = 0;
    const stop = openStudy.on({ replanted: ({ cut }) => (movesCut = cut) });
    onrestore();
    stop();
    const lost = resized ?? (movesCut ? noticeText.replanted(movesCut, 0) : '');
    if (openStudy.chapter !== before) offerUndo(`${t.restored} ${lost}`.trim());
  }

  const signed = (change: number, text: (n: number) => string = figure): string =>
    (change < 0 ? '−' : change > 0 ? '+' : '±') + text(Math.abs(change));
</script>

{#snippet heading(name: string, chain: Chain)}
  <th scope="col">
    <div class="tags"><RuleSetTag rules={chain.rules} /></div>
    <div class="picture"><Thumbnail cells={chain.start.field.join('')} grid={gridOf(chain.rules)} /></div>
    {name}
  </th>
{/snippet}

<div class="sides" data-testid="pinned">
  <table>
    <thead class="muted">
      <tr>
        <td></td>
        {@render heading(t.pinned, pinned)}
        {@render heading(t.now, now)}
        <th scope="col">{t.change}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, old, value, text } (name)}
        <tr>
          <th scope="row">{name}</th>
          <td>{text(old)}</td>
          <td>{text(value)}</td>
          <td><b>{signed(value - old, text)}</b></td>
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="stack">
    {#if causes.length}
      <table>
        <caption class="muted">{t.why}</caption>
        <tbody>
          {#each causes as cause (cause)}
            <tr>
              <th scope="row">{t.causes[cause]}</th>
              <td class={points[cause] > 0 ? 'gain' : 'loss'}><b>{signed(points[cause])}</b></td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="muted">{unchanged ? t.unchanged : t.same}</p>
    {/if}
    <div class="row">
      <button onclick={restore}>{t.restore}</button>
      <button class="quiet" onclick={() => onunpin()}>{t.unpin}</button>
    </div>
  </div>
</div>

<style>
  /* Side by side where there is room, so that the causes and Unpin need no scrolling. */
  .sides {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 20px;
  }
  .sides > * {
    flex: 1 1 14rem;
  }
  .tags {
    display: grid;
    justify-items: end;
    gap: 2px;
  }
  table {
    width: 100%;
  }
  th,
  td {
    padding: 1px 4px;
    text-align: right;
    vertical-align: bottom;
    white-space: nowrap;
  }
  caption,
  th[scope='row'] {
    padding-left: 0;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  .picture {
    width: 44px;
    margin: 2px 0 0 auto;
  }
  .picture :global(svg) {
    width: 100%;
    height: auto;
    max-height: 92px;
  }
  .gain {
    color: var(--good);
  }
  .loss {
    color: var(--danger);
  }
</style>
