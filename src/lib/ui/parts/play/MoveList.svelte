<script lang="ts">
  import Brush from '@lucide/svelte/icons/brush';
  import Check from '@lucide/svelte/icons/check';
  import type { Snippet } from 'svelte';
  import Puyo from '$lib/board/Puyo.svelte';
  import { ojamaIn } from '$lib/engine/pair.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { rightMoves } from '$lib/study/answer.ts';
  import { annotate, promote } from '$lib/study/commands/line-commands.ts';
  import { MAX_NOTE } from '$lib/study/study.ts';
  import { ROOT, childrenOf, type MoveNode } from '$lib/study/tree.ts';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { words } from '$lib/ui/app/text.ts';
  import VirtualList from '$lib/ui/kit/VirtualList.svelte';
  import CompareButton from './compare/CompareButton.svelte';
  import PairIcon from './PairIcon.svelte';
  import { t } from './text.ts';
  import { placementName, placementSign } from './wording.ts';

  interface Props {
    open: OpenStudy;
    ongo: (node: number) => void;
    ondelete: () => void;
    /** Further commands on the line. */
    children?: Snippet;
  }
  const { open, ongo, ondelete, children }: Props = $props();
  const { tree, line, node, replay } = $derived(open);
  const depth = $derived(line.findIndex(({ id }) => id === node));
  const right = $derived(open.chapter.task?.kind === 'moves' ? rightMoves(tree) : undefined);
  const isMain = $derived(
    line.every((move, index) => index > depth || childrenOf(tree, move.parent)[0] === move)
  );
</script>

{#snippet choice(option: MoveNode, onLine: boolean)}
  {const { move, chain, after } = $derived(replay.turnAt(tree, option.id)!)}
  <button
    class={['choice', { branch: !onLine }]}
    aria-pressed={option.id === node}
    title={move.kind === 'pair' ? placementName(move.placement) : null}
    onclick={() => ongo(option.id)}
  >
    <span class="unseen">{after.moves}{onLine ? '' : ` ${t.branch}`}</span>
    {#if move.kind === 'pair'}
      <b>{placementSign(move.placement)}</b>
    {:else if move.kind === 'ojama'}
      <Puyo cell="O" /><span class="unseen">{words.ojama}</span>×{ojamaIn(move)}
    {:else}
      <Brush />{t.edit}
    {/if}
    {#if right?.has(option.id)}<Check role="img" aria-label={t.inAnswer} color="var(--good)" />{/if}
    {#if chain.links.length}<span class="links">{words.links(chain.links.length)}</span>{/if}
  </button>
{/snippet}

<VirtualList
  items={[undefined, ...line]}
  rowHeight={narrow.current ? 44 : 36}
  follow={depth + 1}
  label={t.moves}
  --list-height="200px"
>
  {#snippet row(entry)}
    <div class="move">
      {#if entry}
        {const { pair, after } = $derived(replay.turnAt(tree, entry.id)!)}
        <span class="number muted">{pair ? after.moves : ''}</span>
        <span class="pair">
          {#if pair}<PairIcon {pair} />{/if}
        </span>
        {#each childrenOf(tree, entry.parent) as option (option.id)}{@render choice(
            option,
            option === entry
          )}{/each}
        <span class="remark one-line muted">{entry.note}</span>
      {:else}
        <button class="quiet" aria-pressed={node === ROOT} onclick={() => ongo(ROOT)}>
          {t.start}
        </button>
      {/if}
    </div>
  {/snippet}
</VirtualList>
<textarea
  rows="1"
  aria-label={t.moveNote}
  placeholder={t.moveNote}
  maxlength={MAX_NOTE}
  disabled={open.node === ROOT}
  value={open.line.find(({ id }) => id === open.node)?.note ?? ''}
  oninput={(event) => open.run(annotate(event.currentTarget.value), `note ${open.node}`)}></textarea>
<div class="even">
  {@render children?.()}
  <CompareButton {open} {ongo} />
  <button disabled={isMain} onclick={() => open.run(promote)}>{t.promote}</button>
  <button disabled={node === ROOT} onclick={(event) => event.detail < 2 && ondelete()}>{t.deleteLine}</button>
</div>

<style>
  .move {
    display: flex;
    align-items: center;
    gap: 5px;
    height: 100%;
    overflow-x: auto;
    border-bottom: 1px solid var(--line);
    scrollbar-width: none;
    white-space: nowrap;
  }
  .move > * {
    position: relative;
    flex: none;
  }
  .move button {
    min-height: calc(var(--control) - 4px);
  }
  .choice {
    min-width: 3.2em;
  }
  .branch {
    border-style: dashed;
    background: none;
    color: var(--muted);
  }
  .number {
    width: 2.6em;
    text-align: right;
  }
  .pair {
    width: 2.6em;
  }
  .links {
    color: var(--good);
    font-weight: 600;
  }
  .move .remark {
    flex: 1;
  }
  .even {
    grid-auto-columns: auto;
  }
  .even > :global(button) {
    padding: 0 4px;
  }
  textarea {
    flex: none;
  }
</style>
