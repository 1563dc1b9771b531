<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { beforeNavigate } from '$app/navigation';
  import Puyo from '$lib/board/Puyo.svelte';
  import type { Cell } from '$lib/engine/field.ts';
  import { firstVisit } from '$lib/ui/app/first-visit.svelte.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import { openStudy } from '$lib/ui/app/workspace.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import { t } from './text.ts';

  /** `beside` makes it a card beside the field. Otherwise it is two lines by the controls. */
  const { beside = false }: { beside?: boolean } = $props();

  beforeNavigate(({ type }) => type !== 'leave' && firstVisit.end());
  // The card outlasts an edit, since its going would move the field under the brush.
  onMount(() => openStudy.on({ edited: () => beside || firstVisit.end() }));

  function design(): void {
    firstVisit.end();
    notices.show({ text: t.firstStep });
  }
</script>

{#snippet way(cell: Cell, [name, about]: string[])}
  <Puyo {cell} size={beside ? '2.2rem' : '1.2rem'} />
  <span>
    {name}{#if beside}<small class="muted">{about}</small>{/if}
  </span>
{/snippet}

<section class={{ beside, card: beside }} aria-label={t.welcome}>
  <p>
    {#if beside}<b>{t.welcome}</b>{/if}{t.what}
  </p>
  <div>
    <a class="button" href={pagePath('train')}>{@render way('G', t.learn)}</a>
    <button onclick={design}>{@render way('Y', t.design)}</button>
    <a class="button" href={pagePath('match')}>{@render way('B', t.match)}</a>
  </div>
  <IconButton icon={X} label={t.close} class="quiet muted" onclick={() => firstVisit.end()} />
</section>

<style>
  section {
    --control: 24px;
    display: grid;
    grid-template: 'what close' 'ways ways' / 1fr auto;
    align-items: center;
    gap: 1px;
    padding-top: 2px;
  }
  p {
    padding-left: 4px;
    font-weight: 700;
  }
  div {
    --control: 32px;
    display: flex;
    grid-area: ways;
    gap: 4px;
  }
  div > * {
    flex: auto;
    gap: 3px;
    padding: 0 2px;
    background: var(--accent-soft);
    border-color: var(--line);
    font-size: max(12px, 0.86rem);
  }
  div > :hover {
    border-color: var(--accent);
  }
  .beside {
    float: left;
    align-items: start;
    gap: 12px 0;
    width: 15.5rem;
    margin: 12px 0 0 max(12px, 50vw - 22vh - 30rem);
    padding: 12px;
    text-wrap: balance;
    word-break: auto-phrase;
    p {
      font-weight: 500;
    }
    b {
      display: block;
      color: var(--accent);
      font-size: 1.25rem;
    }
    div {
      flex-direction: column;
      gap: 6px;
    }
    div > * {
      justify-content: start;
      gap: 10px;
      padding: 10px;
      font-size: 1rem;
      text-align: left;
    }
    small {
      display: block;
      font-weight: 500;
    }
    ~ :global(.workbench) {
      justify-content: start;
    }
  }
</style>
