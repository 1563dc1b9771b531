<script lang="ts">
  import { figure } from '$lib/platform/i18n.ts';

  const { items }: { items: [label: string, value: number | string][] } = $props();
</script>

<dl class="card">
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
  @media (max-width: 899px) {
    dl {
      flex-direction: column;
      padding: 4px 7px;
    }
    div {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
    }
    dt {
      font-size: 0.78rem;
    }
    dd {
      margin-left: auto;
      font-size: 1rem;
      line-height: 1.4;
    }
  }
</style>
