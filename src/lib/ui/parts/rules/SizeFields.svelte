<script lang="ts">
  import { POP_SIZE } from '$lib/engine/groups.ts';
  import type { Rules } from '$lib/engine/rules.ts';
  import { NAMED_SIZES, SIZE_LIMITS, sameSize, sizeOf } from '$lib/engine/size.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import NumberField from '$lib/ui/kit/NumberField.svelte';
  import { sizeName } from './name-text.ts';
  import { resizeChapter } from './resizing.ts';
  import { t } from './size-text.ts';

  type Name = keyof typeof NAMED_SIZES;

  const { rules, onchange }: { rules: Rules; onchange: (rules: Rules) => void } = $props();
  const NAMES = Object.keys(NAMED_SIZES) as Name[];
  const id = $props.id();
  const size = $derived(sizeOf(rules));
  const named = $derived(NAMES.find((name) => sameSize(NAMED_SIZES[name], size)));
  let unfolded = $state(false);
  const isOther = $derived(unfolded || !named);

  function choose(name: Name): void {
    unfolded = false;
    resizeChapter(NAMED_SIZES[name]);
  }
</script>

<!-- Buttons and committed numbers, since a list or a half-typed number would cut the field on the way to the size wanted. -->
<span class="caption" {id}>{t.size}</span>
<div class="segments" role="group" aria-labelledby={id}>
  {#each NAMES as name (name)}
    <button aria-pressed={!isOther && name === named} onclick={() => choose(name)}>
      {t.named[name]} <small>{sizeName(NAMED_SIZES[name])}</small>
    </button>
  {/each}
  <button aria-pressed={isOther} onclick={() => (unfolded = true)}>{t.other}</button>
</div>
{#if isOther}
  {#each ['columns', 'rows'] as const as side (side)}
    <NumberField
      label={t[side]}
      value={size[side]}
      min={SIZE_LIMITS[side].least}
      max={SIZE_LIMITS[side].most}
      onCommit
      onchange={(count) => {
        unfolded = true;
        resizeChapter({ ...size, [side]: count });
      }}
    />
  {/each}
  <Choice
    label={t.hidden}
    value={size.hidden}
    options={[1, 2] as const}
    name={String}
    onchange={(hidden) => {
      unfolded = true;
      resizeChapter({ ...size, hidden });
    }}
  />
{/if}
{#if named === 'mega' && rules.popSize === POP_SIZE}
  <p class="note setting">
    {t.popsInThrees}
    <button onclick={() => onchange({ ...rules, popSize: 3 })}>{t.popInThrees}</button>
  </p>
{/if}

<style>
  .caption {
    margin-bottom: -6px;
  }
  .segments button {
    flex-wrap: wrap;
    align-content: center;
    gap: 0 5px;
    padding: 2px 4px;
    line-height: 1.2;
    white-space: nowrap;
  }
  small {
    font-weight: 400;
  }
  p,
  p button {
    flex: none;
  }
  p button {
    background: var(--card);
  }
  @media (max-width: 899px) {
    .segments button {
      flex-direction: column;
    }
  }
</style>
