<script lang="ts">
  import { isTextEntry } from '$lib/platform/input/hotkeys.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { kitText } from '$lib/ui/kit/text.ts';

  function take(event: Event, data: DataTransfer | null): void {
    const [text, file] = [data?.getData('text/plain'), data?.files[0]];
    if (event.defaultPrevented || (isTextEntry(event.target) && (!file || (text && event.type === 'paste'))))
      return;
    event.preventDefault();
    // A spreadsheet puts a picture on the clipboard beside its text, and a file manager a file's name.
    const usesFile = file && (event.type === 'drop' || !text);
    import('./importing.ts').then(
      ({ importFile, importText }) => (usesFile ? importFile(file) : importText(text ?? '')),
      () => notices.problem(kitText.loadFailed)
    );
  }
</script>

<!-- Any page takes a pasted or dropped board. -->
<svelte:document
  onpaste={(event) => take(event, event.clipboardData)}
  ondrop={(event) => take(event, event.dataTransfer)}
  ondragover={(event) => event.preventDefault()}
/>
