<script lang="ts">
  import type { Chain } from '$lib/engine/chain.ts';
  import {
    FIRST_CHARACTER,
    charactersBySending,
    rescored,
    runningOjama
  } from '$lib/engine/scoring/rule-sets.ts';
  import type { FeverScoring, Scoring } from '$lib/engine/scoring/scoring.ts';
  import { figure } from '$lib/platform/language/i18n.ts';
  import Chart from '$lib/ui/kit/Chart.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import CharacterChoice from './CharacterChoice.svelte';
  import { names, scoringName } from './name-text.ts';
  import { t } from './text.ts';

  const { chain }: { chain: Chain } = $props();
  const TONES = ['accent', 'warn', 'danger', 'good'] as const;
  const own = $derived(chain.rules.scoring);
  let picked: FeverScoring | undefined = $state.raw();
  const fever = $derived(picked ?? (own.game === 'fever' ? own : FIRST_CHARACTER));

  const ranking = $derived(charactersBySending(chain, fever.mode));
  const most = $derived(ranking[0].chain.ojama);
  const strongest = $derived(ranking.filter((ranked) => ranked.chain.ojama === most));
  const columns = $derived.by(() => {
    const best: FeverScoring = { ...fever, character: ranking[0].character };
    const sets: Scoring[] = [{ game: 'tsu' }, { game: 'puyo1' }, fever];
    if (own.game === 'custom') sets.push(own);
    else if (!strongest.some(({ character }) => character === fever.character)) sets.push(best);
    return sets.map((scoring) => {
      const scored = rescored(chain, scoring);
      return { name: scoringName(scoring), scored, values: runningOjama(scored) };
    });
  });
</script>

{#if chain.links.length}
  {#if strongest.length < ranking.length}
    <p class="note" data-testid="strongest">
      {t.mostIn(names.modes[fever.mode])}
      <b>
        {t.sendsMost(
          strongest.map(({ character }) => names.character(character)),
          most
        )}
      </b>
    </p>
  {/if}
  <Chart
    label={t.running}
    series={columns.map(({ name, values }, order) => ({
      name,
      values,
      shape: values.length > 1 ? 'line' : 'dots',
      tone: TONES[order]
    }))}
    tick={(at) => String(at + 1)}
  />
  <table data-testid="comparison">
    <caption class="caption">{t.running}<br />{t.ownRates}</caption>
    <thead>
      <tr>
        <th scope="col">{t.link}</th>
        {#each columns as { name } (name)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each chain.links as { number } (number)}
        <tr>
          <th scope="row">{number}</th>
          {#each columns as { name, values } (name)}<td>{figure(values[number - 1])}</td>{/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{words.score}</th>
        {#each columns as { name, scored } (name)}<td>{figure(scored.score)}</td>{/each}
      </tr>
      <tr>
        <th scope="row">{words.rate}</th>
        {#each columns as { name, scored } (name)}<td>{scored.rate}</td>{/each}
      </tr>
    </tfoot>
  </table>
  <CharacterChoice scoring={fever} onchange={(scoring) => (picked = scoring)} />
  <details>
    <summary>{t.everyone}</summary>
    <table>
      <thead>
        <tr>
          <th scope="col">{t.character}</th><th scope="col">{words.score}</th><th scope="col">
            {words.ojama}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each ranking as { character, chain: scored } (character)}
          <tr>
            <th scope="row">{names.character(character)}</th>
            <td>{figure(scored.score)}</td>
            <td>{figure(scored.ojama)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
{:else}
  <p class="muted">{t.noChain}</p>
{/if}

<style>
  table {
    font-size: max(12px, 0.92rem);
    text-align: right;
  }
  caption,
  th:first-child {
    text-align: left;
  }
  thead,
  tbody {
    border-bottom: 1px solid var(--line);
  }
  th,
  td {
    padding: 1px 3px;
    word-break: keep-all;
  }
</style>
