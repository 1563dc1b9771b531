<script lang="ts">
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import type { Reader } from '$lib/state/viewer/reader.svelte.ts';
  import { MAX_NAME } from '$lib/study/study.ts';
  import { makeResult } from '$lib/training/tasks/make-result.ts';
  import { standingsOf } from '$lib/training/tasks/results.ts';
  import HandOver from '$lib/ui/parts/results/HandOver.svelte';
  import Summary from '$lib/ui/parts/results/Summary.svelte';
  import TaskList from '$lib/ui/parts/results/TaskList.svelte';
  import { t } from './text.ts';

  const { reader }: { reader: Reader } = $props();
  const nameless = $derived(makeResult(reader.viewed.study, reader.work, ''));
  const result = $derived({ ...nameless, result: { ...nameless.result!, name: reader.name.trim() } });
  let forgetting = $state(false);
</script>

<div class="handing">
  <div class="row whole"><Summary {result} /></div>
  <div class="stack">
    <div class="card tasks">
      <TaskList standings={standingsOf(result)} onpick={({ number }) => reader.open(number)} />
    </div>
    <div class="even" role="presentation" onclickcapture={ignoreSecondClick}>
      <button onclick={() => reader.open(reader.number)}>{t.toGuide}</button>
      <button
        class={{ 'note warn': forgetting }}
        onclick={() => (forgetting ? reader.startAgain() : (forgetting = true))}
        onblur={() => (forgetting = false)}
      >
        {forgetting ? t.forget : t.startAgain}
      </button>
    </div>
  </div>
  <div class="card stack">
    <h2>{t.handIn}</h2>
    <label class="stack">
      {t.name}
      <input
        bind:value={() => reader.name, (name) => (reader.name = name)}
        maxlength={MAX_NAME}
        autocomplete="nickname"
      />
    </label>
    <HandOver {result} base={new URL('../', location.href).href} />
    <small class="muted">{t.handInHint}</small>
  </div>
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
  .whole {
    grid-column: 1 / -1;
  }
  .tasks {
    padding: 4px;
  }
</style>
