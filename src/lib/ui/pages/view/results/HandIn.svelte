<script lang="ts">
  import { readStored, writeStored } from '$lib/platform/storage/web-storage.svelte.ts';
  import { MAX_NAME, type Study } from '$lib/study/study.ts';
  import { START_VIEW, type View } from '$lib/study/view.ts';
  import { makeResult, type Work } from '$lib/training/tasks/make-result.ts';
  import { standingsOf } from '$lib/training/tasks/results.ts';
  import HandOver from '$lib/ui/parts/results/HandOver.svelte';
  import Summary from '$lib/ui/parts/results/Summary.svelte';
  import TaskList from '$lib/ui/parts/results/TaskList.svelte';
  import { t } from './text.ts';

  const { guide, work, onopen }: { guide: Study; work: Work; onopen: (view: View) => void } = $props();
  const kept = readStored('reader-name', 'sessionStorage');
  let name = $state(typeof kept === 'string' ? kept.slice(0, MAX_NAME) : '');
  const nameless = $derived(makeResult(guide, work, ''));
  const result = $derived({ ...nameless, result: { ...nameless.result!, name: name.trim() } });
</script>

<div class="handing">
  <div class="row">
    <Summary {result} />
  </div>
  <div class="card tasks">
    <TaskList
      standings={standingsOf(result)}
      onpick={({ number }) => onopen({ ...START_VIEW, chapter: number })}
    />
  </div>
  <div class="card stack">
    <h2>{t.handIn}</h2>
    <label class="stack">
      {t.name}
      <input
        bind:value={name}
        maxlength={MAX_NAME}
        autocomplete="nickname"
        oninput={(event) => writeStored('reader-name', event.currentTarget.value, 'sessionStorage')}
      />
    </label>
    <HandOver {result} base={new URL('../', location.href).href} />
    <small class="muted">{t.handInHint}</small>
  </div>
  <button class="quiet" onclick={() => onopen(START_VIEW)}>{t.toGuide}</button>
</div>

<style>
  .handing {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    align-items: start;
    gap: 10px;
    width: min(100%, 54rem);
    margin: max(0px, 25svh - 160px) auto 0;
  }
  .row,
  button {
    grid-column: 1 / -1;
  }
  .tasks {
    padding: 4px;
  }
  button {
    justify-self: center;
    color: var(--accent);
  }
</style>
