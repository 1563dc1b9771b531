<script lang="ts">
  import { narrow } from '$lib/ui/kit/screen.ts';
  import { t } from '../text.ts';

  const { onanswer }: { onanswer: (answer: number) => void } = $props();
  let text = $state('');
  let refused = $state(false);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const digits = text.normalize('NFKC').replace(/[\s,]|(点|個|連鎖)$/g, '');
    refused = !/^\d+$/.test(digits);
    if (!refused) onanswer(Number(digits));
  }
</script>

<form class="row" {onsubmit}>
  <!-- On a phone the keyboard would cover the field. -->
  <input
    class="grow"
    inputmode="numeric"
    autocomplete="off"
    aria-label={t.answer}
    placeholder={t.answer}
    aria-invalid={refused}
    bind:value={text}
    {@attach (input) => void (narrow.current || input.focus())}
  />
  <button class="primary">{t.check}</button>
</form>
{#if refused}<p class="note warn" role="alert">{t.notANumber}</p>{/if}
