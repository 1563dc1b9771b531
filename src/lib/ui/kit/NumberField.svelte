<script lang="ts">
  import { kitText } from './text.ts';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
    /** Waits for Enter or blur, for values that start something afresh. */
    onCommit?: boolean;
    /** Hears whether the text is refused. */
    onjudged?: (refused: boolean) => void;
  }
  const { label, value, min, max, onchange, onCommit, onjudged }: Props = $props();
  const id = $props.id();
  /** What was typed, and the value that it left in force. Any other value replaces it. */
  let typed: { text: string; value: number } | undefined = $state.raw();
  const text = $derived(typed?.value === value ? typed.text : String(value));
  $effect(() => {
    if (typed && typed.value !== value) typed = undefined;
  });

  const digits = $derived(
    text
      .normalize('NFKC')
      .replace(/,(?=\d{3}\b)/g, '')
      .trim()
  );
  const valid = $derived(/^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max);
  let beforeTyping: number | undefined;

  /** Refused text brings back the earlier value, or typing 1000 would leave its prefix 100 in force. */
  function report(): void {
    beforeTyping ??= value;
    const next = valid ? Number(digits) : beforeTyping;
    onjudged?.(!valid);
    const kept = { text, value: next };
    if (next !== value) onchange(next);
    typed = kept;
  }
</script>

<div>
  <label class="setting">
    {label}
    <input
      inputmode="numeric"
      bind:value={() => text, (entered) => (typed = { text: entered, value })}
      aria-invalid={!valid}
      aria-describedby={valid ? null : id}
      oninput={(event) => !onCommit && !(event as Event as InputEvent).isComposing && report()}
      onchange={report}
      onblur={() => (beforeTyping = undefined)}
      onkeydown={(event) => event.key === 'Enter' && valid && event.currentTarget.blur()}
    />
  </label>
  {#if !valid}<p {id} role="alert">{kitText.wholeNumber(min, max)}</p>{/if}
</div>

<style>
  input {
    width: 6em;
    text-align: right;
  }
  p {
    color: var(--danger);
    text-align: right;
  }
</style>
