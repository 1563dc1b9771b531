<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MAX_TAGS_TEXT, parseTags } from '$lib/platform/storage/library/entry.ts';
  import { MAX_TITLE } from '$lib/study/study.ts';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import { words } from '$lib/ui/app/text.ts';
  import { t } from './text.ts';

  interface Props {
    heading: string;
    title: string;
    /** Left out for what has none. */
    tags?: string[];
    longest?: number;
    /** `choice` is the value of the button that was pressed. */
    onsubmit: (title: string, tags: string[], choice?: string) => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }
  const { heading, title, tags, longest = MAX_TITLE, onsubmit, onclose, children }: Props = $props();
  let submitting = false;

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (submitting) return;
    submitting = true;
    const form = new FormData(event.target as HTMLFormElement);
    await onsubmit(
      String(form.get('title')).trim(),
      parseTags(String(form.get('tags') ?? '')),
      (event.submitter as HTMLButtonElement | null)?.value
    ).finally(() => (submitting = false));
  }
</script>

<Dialog title={heading} {onclose}>
  <form class="stack" onsubmit={submit}>
    <!-- svelte-ignore a11y_autofocus -->
    <label>
      {words.title}<input
        name="title"
        defaultValue={title}
        maxlength={longest}
        autocomplete="off"
        autofocus
      />
    </label>
    {#if tags}<label>
        {t.tags}<input name="tags" defaultValue={tags.join(', ')} maxlength={MAX_TAGS_TEXT} />
      </label>{/if}
    {@render children()}
  </form>
</Dialog>

<style>
  label {
    display: grid;
    gap: 2px;
  }
</style>
