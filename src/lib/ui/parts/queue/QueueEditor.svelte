<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import Puyo from '$lib/board/Puyo.svelte';
  import { COLOURS } from '$lib/engine/field.ts';
  import { coloursOf, isPair, ojamaIn, type Pair, type QueueItem } from '$lib/engine/pair.ts';
  import { writtenOut, type Supply } from '$lib/engine/supply.ts';
  import { formatQueue, parseQueue } from '$lib/formats/queue-text.ts';
  import { MAX_QUEUE } from '$lib/study/study.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  interface Props {
    supply: Supply;
    /** The first item that may be changed. */
    from?: number;
    /** It is being played, and a study with no pair at all would be dealt random ones. */
    needsPair?: boolean;
    onchange: (supply: Supply) => void;
  }
  const { supply, from = 0, needsPair, onchange }: Props = $props();

  const DEALT_SHOWN = 6;
  const MOST_SHOWN = 24;
  const { queue, deal } = $derived(writtenOut(supply, from + DEALT_SHOWN));
  const items = $derived(queue.slice(from));
  let text = $derived(formatQueue(items));
  /** Lasts as long as the text that it is about. */
  let problem = $derived(items && '');
  let findingSeed = $state(false);

  function set(changed: readonly QueueItem[]): void {
    const whole = [...queue.slice(0, from), ...changed];
    const isBare = needsPair && !deal && !whole.some(isPair);
    problem = whole.length > MAX_QUEUE ? t.tooLong(MAX_QUEUE) : isBare ? t.lastPair : '';
    if (!problem) onchange({ queue: whole, deal });
  }

  function cycle(index: number, pair: Pair, half: number): void {
    const colours = coloursOf(pair);
    colours[half] = COLOURS[(COLOURS.indexOf(colours[half]) + 1) % COLOURS.length];
    set(items.with(index, `${colours[0]}${colours[1]}`));
  }

  function typed(): void {
    const parsed = parseQueue(text);
    if (parsed.ok) set(parsed.value);
    else problem = problemText(parsed.error);
  }
</script>

<h2 class="caption">{t.pairs}</h2>
<ol class="plain row">
  {#each items.slice(0, MOST_SHOWN) as item, index (index)}
    <li>
      {#if isPair(item)}
        {#each [1, 0] as half (half)}
          {const cell = $derived(coloursOf(item)[half])}
          <button
            class="icon quiet"
            aria-label={t.half(index + 1, !half, words.cells[cell])}
            onclick={() => cycle(index, item, half)}
          >
            <Puyo {cell} size="30px" />
          </button>
        {/each}
      {:else}
        <span class="drop">
          <Puyo cell="O" size="30px" />×{ojamaIn(item)}
        </span>
      {/if}
      <IconButton
        icon={X}
        label={t.remove(index + 1)}
        class="quiet muted"
        onclick={() => set(items.toSpliced(index, 1))}
      />
    </li>
  {/each}
  {#if items.length < MOST_SHOWN}<li>
      <IconButton icon={Plus} label={t.add} onclick={() => set([...items, 'RG'])} />
    </li>{/if}
</ol>
{#if items.length}<p class="muted">{t.hint}</p>{/if}
<input
  aria-label={t.asText}
  placeholder="{t.asText}: RG BB YR"
  spellcheck="false"
  bind:value={text}
  onchange={typed}
/>
{#if problem}<p class="note warn" role="alert">{problem}</p>{/if}
{#if deal}
  <p class="setting muted">
    {t.thenSeed(deal.seed)}<button onclick={() => onchange({ queue, deal: undefined })}>{t.stopHere}</button>
  </p>
{/if}
<details bind:open={findingSeed}>
  <summary>{t.findSeed}</summary>
  {#if findingSeed}
    <Lazy load={() => import('./SeedFinder.svelte')} props={{ written: supply.queue.filter(isPair) }} />
  {/if}
</details>

<style>
  li {
    display: flex;
    flex-direction: column;
    border-radius: 8px;
    background: var(--raised);
  }
  .drop {
    display: grid;
    place-content: center;
    height: calc(2 * var(--control));
    text-align: center;
  }
</style>
