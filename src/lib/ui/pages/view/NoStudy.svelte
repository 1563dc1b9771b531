<script lang="ts">
  import { writeUrl } from '$lib/formats/own/url.ts';
  import type { Problem } from '$lib/formats/result.ts';
  import { chooseFile } from '$lib/platform/files.ts';
  import { language, translations } from '$lib/platform/language/i18n.ts';
  import { gtrGuide } from '$lib/study/gtr-guide/guide.ts';
  import type { ViewedStudy } from '$lib/study/view.ts';
  import { problemText } from '$lib/ui/app/problem-text.ts';
  import { FILE_HASH } from './reading-memory.ts';
  import { fileAt, openFile } from './study-files.ts';

  const t = translations(
    {
      missing: 'This address holds no study. A whole one goes on after “/view/#”.',
      fileGone: 'This address stands for a file, which this tab does not have. Open the file again.',
      choose: 'Open a file',
      drop: 'You can also drop a guide’s file on this page.',
      example: 'Read an example'
    },
    {
      missing: 'この URL には譜が入っていません。「/view/#」の後ろまで含めて開いてください。',
      fileGone:
        'この URL はファイルを指していますが、このタブにはありません。もう一度ファイルを開いてください。',
      choose: 'ファイルを開く',
      drop: '解説のファイルをこのページにドロップしても開けます。',
      example: '例を読む'
    }
  );

  interface Props {
    hash: string;
    /** Why the hash is no study's URL. */
    problem: Problem;
    /** The hash stands for this file. */
    onfile: (viewed: ViewedStudy) => void;
  }
  const { hash, problem, onfile }: Props = $props();
  const guide = $derived(gtrGuide(language()));
  const url = $derived(writeUrl(guide, ''));
  const file = $derived(fileAt(hash));
  const said = $derived.by(() => {
    if (file) return file.ok ? '' : problemText(file.error);
    if (hash.startsWith(FILE_HASH)) return t.fileGone;
    return hash ? problemText(problem) : t.missing;
  });

  $effect(() => void (file?.ok && onfile(file.value)));
</script>

{#if said}
  <main class="card stack">
    <h1 class="row"><img src="../icon.svg" alt="" width="32" height="32" /> Rensa Lab</h1>
    <p class={['note', { warn: hash }]} role="alert">{said}</p>
    <button class="primary" onclick={() => chooseFile(openFile)}>{t.choose}</button>
    <small class="muted">{t.drop}</small>
    {#if url.ok}<a class="button" href={url.value}>{t.example}: {guide.study.title}</a>{/if}
  </main>
{/if}

<style>
  main {
    width: min(28rem, 100% - 16px);
    margin: 12vh auto 0;
  }
</style>
