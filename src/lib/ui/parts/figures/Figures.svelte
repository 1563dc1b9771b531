<script lang="ts">
  import { figure } from '$lib/platform/language/i18n.ts';
  import Score from './Score.svelte';
  import { words } from '$lib/ui/app/text.ts';

  interface Props {
    /** Leads the list, on the game's counter. */
    score?: number;
    items: [label: string, value: number | string][];
  }
  const { score, items }: Props = $props();
</script>

<dl class="card">
  {#if score !== undefined}<div class="score">
      <dt class="caption">{words.score}</dt>
      <dd><Score {score} /></dd>
    </div>{/if}
  {#each items as [label, value] (label)}
    <div>
      <dt class="caption">{label}</dt>
      <dd>{typeof value === 'number' ? figure(value) : value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    justify-content: space-around;
    gap: 0 10px;
    padding: 6px 10px;
    text-align: center;
  }
  dd {
    font-size: 1.45rem;
    font-weight: 700;
    line-height: 1.2;
  }
  :global(.night) dl {
    flex-direction: column;
    contain: layout style;
    div {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
    }
    dd {
      margin-left: auto;
      font-size: 1.1rem;
      font-weight: 800;
      line-height: 1.4;
    }
    .score dd {
      width: 100%;
      font-size: 1.35rem;
      line-height: 1.15;
      text-align: right;
    }
    @media (max-width: 899px), (max-height: 500px) {
      padding: 3px 7px;
      dd {
        font-size: 1rem;
        line-height: 1.3;
      }
      .score dd {
        font-size: 1.2rem;
      }
    }
    @media (max-height: 500px) {
      .score dt {
        position: absolute;
        clip-path: inset(50%);
      }
    }
  }
</style>
