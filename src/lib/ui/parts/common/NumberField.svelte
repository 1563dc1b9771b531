<script lang="ts">
  import { words } from './text.ts';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => void;
    /** Waits for Enter or blur, for values that start something afresh. */
    onCommit?: boolean;
  }
  const { label, value, min, max, onchange, onCommit }: Props = $props();
  const id = $props.id();
  let text: string = $derived(String(value));

  const digits = $derived(
    text
      .normalize('NFKC')
      .replace(/,(?=\d{3}\b)/g, '')
      .trim()
  );
  const valid = $derived(/^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max);
  const report = (): void => void (valid && Number(digits) !== value && onchange(Number(digits)));
</script>

<div>
  <label class="setting">
    {label}
    <input
      inputmode="numeric"
      bind:value={text}
      aria-invalid={!valid}
      aria-describedby={valid ? null : id}
      oninput={(event) => !onCommit && !(event as Event as InputEvent).isComposing && report()}
      onchange={report}
      onkeydown={(event) => event.key === 'Enter' && valid && event.currentTarget.blur()}
    />
  </label>
  {#if !valid}<p {id} role="alert">{words.wholeNumber(min, max)}</p>{/if}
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
