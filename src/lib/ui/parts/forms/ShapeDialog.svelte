<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { isEmptyField, type Field } from '$lib/engine/field.ts';
  import { settle } from '$lib/engine/gravity.ts';
  import { ownForms } from '$lib/platform/storage/library/own-forms.svelte.ts';
  import { MAX_FORM_NAME, writeForm } from '$lib/training/forms/form-text.ts';
  import { firstPick, shapeOf } from '$lib/training/forms/own-form.ts';
  import { drillPath } from '$lib/ui/app/routes.ts';
  import { words } from '$lib/ui/app/text.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { keepForm } from './commands.ts';
  import ShapePicker from './ShapePicker.svelte';
  import ShapeRules from './ShapeRules.svelte';
  import { t } from './text.ts';
  import { nameOf } from './wording.ts';

  const { field: given, onclose }: { field: Field; onclose: () => void } = $props();
  const { field } = untrack(() => settle(given));
  let picked = $state.raw(firstPick(field));
  let name = $state('');
  let tallest = $state(0);
  const shape = $derived(shapeOf(field, picked));
  const twin = $derived(shape.ok && ownForms.list.find(({ id }) => id === shape.form.id));

  async function drill(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!shape.ok) return;
    const text = writeForm(shape.form, name);
    // If it cannot be kept, its address still holds it.
    await keepForm(text);
    await goto(drillPath(text));
  }
</script>

<Dialog title={words.drillShape} {onclose}>
  {#if isEmptyField(field)}
    <p>{t.emptyField}</p>
  {:else}
    <div class="shaping">
      <p class="muted help">{t.pickHelp}</p>
      <div class="picker"><ShapePicker {field} {shape} bind:picked /></div>
      <div
        class="verdict"
        role="status"
        data-testid="shape"
        style:--kept="{tallest}px"
        bind:offsetHeight={null, (height) => (tallest = Math.max(tallest, height ?? 0))}
      >
        {#if shape.ok}
          <ShapeRules {shape} />
          {#if shape.groups[0].some((cell) => !picked.includes(cell))}<p class="muted">{t.added}</p>{/if}
          {#if twin}<p class="muted">{t.twin(nameOf(twin))}</p>{/if}
        {:else}
          <p class="note warn">{t.faults[shape.fault]}</p>
        {/if}
      </div>
      <form onsubmit={drill}>
        <input
          class="grow"
          aria-label={t.name}
          placeholder={t.name}
          maxlength={MAX_FORM_NAME}
          pattern=".*\S.*"
          autocomplete="off"
          required
          bind:value={name}
        />
        <button class="primary" disabled={!shape.ok}>{t.keepAndDrill}</button>
      </form>
    </div>
  {/if}
</Dialog>

<style>
  .shaping {
    --tallest: min(440px, 100dvh - 110px);
    display: grid;
    grid-template: 'picker help' auto 'picker verdict' 1fr 'picker form' auto / auto minmax(0, 1fr);
    gap: 8px 14px;
  }
  .help {
    grid-area: help;
  }
  .picker {
    --widest: 240px;
    grid-area: picker;
    place-self: start center;
  }
  /* It never shrinks, so that the field stays under the finger as the verdict changes. */
  .verdict {
    grid-area: verdict;
    align-self: start;
    min-height: max(var(--kept), 6.5rem);
  }
  form {
    display: flex;
    grid-area: form;
    gap: 6px;
  }
  input {
    width: 0;
  }
  @media (max-width: 519px) {
    .shaping {
      --tallest: max(200px, 100svh - 360px);
      grid-template: 'help' 'picker' 'verdict' 'form' / minmax(0, 1fr);
    }
    .picker {
      --widest: 280px;
    }
  }
</style>
