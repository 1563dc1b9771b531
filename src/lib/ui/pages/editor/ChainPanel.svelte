<script lang="ts" module>
  export type Lens = 'score' | 'roles' | 'triggers' | 'improve';
</script>

<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import type { Field } from '$lib/engine/field.ts';
  import { isStandard } from '$lib/engine/size.ts';
  import type { Editor } from '$lib/state/study/editor.svelte.ts';
  import Lazy from '$lib/ui/kit/Lazy.svelte';
  import { narrow } from '$lib/ui/kit/screen.ts';
  import DrillShapeButton from '$lib/ui/parts/forms/DrillShapeButton.svelte';
  import StandardOnly from '$lib/ui/parts/rules/StandardOnly.svelte';
  import ScorePanel from '$lib/ui/parts/score/ScorePanel.svelte';
  import { t } from './text.ts';

  interface Props {
    editor: Editor;
    lens: Lens;
    onpoint: (cells?: number[]) => void;
  }
  let { editor, lens = $bindable(), onpoint }: Props = $props();
  const { pinned, player, chain } = $derived(editor);

  function look(chosen: Lens): void {
    lens = chosen;
    if (lens !== 'score') player.go(0);
  }

  function takeShape(): Field | undefined {
    if (isStandard(editor.rules)) return editor.field;
    void import('$lib/ui/parts/rules/resizing.ts').then(({ tellOff }) => tellOff('drill'));
  }
</script>

<div class="lenses">
  <div class="segments grow">
    {#each Object.keys(t.lenses) as Lens[] as name (name)}
      <button aria-pressed={lens === name} onclick={() => look(name)}>{t.lenses[name]}</button>
    {/each}
  </div>
  <button
    aria-label={t.pin}
    aria-pressed={Boolean(pinned)}
    title={t.pinHint}
    disabled={!pinned && !chain.links.length}
    onclick={() => {
      editor.togglePin();
      lens = 'score';
    }}
  >
    <Pin /><span>{t.pin}</span>
  </button>
  <DrillShapeButton take={takeShape} compact={narrow.current} />
</div>
{#if lens === 'roles'}
  <Lazy load={() => import('./RoleLegend.svelte')} props={{ reading: editor.reading, onpoint }} />
{:else if lens === 'triggers'}
  <Lazy load={() => import('./TriggerPicker.svelte')} props={{ editor }} />
{:else if lens === 'improve'}
  <StandardOnly feature="improve">
    <Lazy load={() => import('./repair/ImprovePanel.svelte')} props={{ editor }} />
  </StandardOnly>
{/if}
{#if pinned && (lens === 'improve' || (lens === 'score' && !player.step))}
  <Lazy
    load={() => import('$lib/ui/parts/score/PinnedChain.svelte')}
    props={{
      pinned: pinned.chain,
      now: chain,
      onunpin: () => editor.togglePin(),
      onrestore: () => editor.restorePinned()
    }}
  />
{:else if lens === 'score'}
  <ScorePanel {player} />
{/if}

<style>
  .lenses {
    display: flex;
    gap: 5px;
  }
  .segments button {
    padding: 0 4px;
    white-space: nowrap;
  }
  @media (max-width: 899px) {
    span {
      display: none;
    }
    .segments {
      font-size: 0.9rem;
    }
  }
</style>
