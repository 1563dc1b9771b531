<script lang="ts">
  import { onMount } from 'svelte';
  import { isTextEntry } from '$lib/platform/input/hotkeys.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { kitText } from '$lib/ui/kit/text.ts';

  const open = (given: File | string): Promise<void> =>
    import('./importing.ts').then(
      ({ importFile, importText }) => (typeof given === 'string' ? importText(given) : importFile(given)),
      () => notices.problem(kitText.loadFailed)
    );

  function take(event: Event, data: DataTransfer | null): void {
    const [text, file] = [data?.getData('text/plain'), data?.files[0]];
    if (event.defaultPrevented || (isTextEntry(event.target) && (!file || (text && event.type === 'paste'))))
      return;
    event.preventDefault();
    // What is only being moved about the page, as a chapter is, carries nothing.
    if (event.type === 'drop' && !text && !file) return;
    // A spreadsheet puts a picture on the clipboard beside its text, and a file manager a file's name.
    const usesFile = file && (event.type === 'drop' || !text);
    void open(usesFile ? file : (text ?? ''));
  }

  // Takes over from the script in app.html.
  onMount(() => {
    const page: Window & { earlyDrop?: File } = window;
    document.ondrop = null;
    if (page.earlyDrop) void open(page.earlyDrop);
    delete page.earlyDrop;
  });
</script>

<!-- Any page takes a pasted or dropped board. -->
<svelte:document
  onpaste={(event) => take(event, event.clipboardData)}
  ondrop={(event) => take(event, event.dataTransfer)}
/>
