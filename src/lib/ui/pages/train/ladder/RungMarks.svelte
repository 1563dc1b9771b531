<svelte:options namespace="svg" />

<script lang="ts">
  import BoardMarks from '$lib/board/BoardMarks.svelte';
  import { moveTo } from '$lib/board/geometry.ts';
  import { landPair } from '$lib/engine/landing.ts';
  import type { Placement } from '$lib/engine/pair.ts';
  import type { RungBuild } from '$lib/state/training/rung-build.svelte.ts';
  import HintGhosts from '$lib/ui/parts/coach/HintGhosts.svelte';

  const { build }: { build: RungBuild } = $props();
  const { session, revisited } = $derived(build);
  const { pair, pose } = $derived(session);
  const { field } = $derived(session.position);
  const help = $derived(revisited?.better ?? build.help.answer);

  const cellsOf = (placement?: Placement): number[] =>
    pair && placement ? landPair(field, pair, placement).halves.map(({ index }) => index) : [];
  const crossed = $derived(cellsOf(revisited?.played));
  const taken = $derived([...cellsOf(help?.placement), ...cellsOf(pose), ...crossed]);
  const warned = $derived((build.harmAhead ?? build.harmDone)?.cells ?? []);
  const glow = $derived((help?.reason.cells ?? warned).filter((cell) => field[cell] !== '.'));
  const ghosts = $derived(help?.plan.filter(({ index }) => !taken.includes(index)));
</script>

<BoardMarks {field} marks={{ glow }} />
<!-- Small and unringed, so that they are not taken for the ghost of the pair in hand. -->
{#each ghosts ?? [] as { index, cell } (index)}
  <use href="#puyo-{cell}0" transform="{moveTo(index)} scale(0.5)" opacity="0.7" />
{/each}
{#if help && pair}<HintGhosts {field} {pair} placement={help.placement} />{/if}
{#each crossed as index (index)}
  <path data-testid="crossed" d="M-26-26L26 26M26-26L-26 26" transform={moveTo(index)} />
{/each}

<style>
  path {
    stroke: var(--danger);
    stroke-width: 12;
    stroke-linecap: round;
  }
</style>
