<script lang="ts">
  import { isTsu, type Rules } from '$lib/engine/rules.ts';
  import { ruleSetName, sizeName } from './name-text.ts';

  const { rules }: { rules: Rules } = $props();
</script>

{#if rules.size}<span class="rule-set" data-testid="field-size">{sizeName(rules.size)}</span>{/if}
{#if !isTsu(rules)}<span class="rule-set" data-testid="rule-set">{ruleSetName(rules)}</span>{/if}

<style>
  span {
    align-self: center;
    padding: 2px 8px;
    border-radius: 8px;
    background: #ffdff0;
    color: #6d0d42;
    font-size: max(12px, 0.86rem);
    font-weight: 800;
    line-height: 1.2;
    text-align: center;
    /* A line breaks between names, not inside one. */
    word-break: keep-all;
    overflow-wrap: anywhere;
  }
  @media (max-width: 899px), (max-height: 500px) {
    span {
      padding: 0 4px;
      font-size: 12px;
      line-height: 1.1;
    }
  }
</style>
