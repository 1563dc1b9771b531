<script lang="ts">
  import { encode } from 'uqr';
  import { t } from './text.ts';

  /** The most that the largest QR code holds. */
  const CAPACITY = 2953;
  const { text }: { text: string } = $props();

  const code = $derived(
    new TextEncoder().encode(text).length <= CAPACITY ? encode(text, { ecc: 'L', border: 3 }) : null
  );
  const d = $derived(
    code?.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('')
  );
</script>

{#if code}
  <svg
    viewBox="0 0 {code.size} {code.size}"
    width={Math.max(160, code.size * 3)}
    role="img"
    aria-label={t.qr}
  >
    <path {d} shape-rendering="crispEdges" />
  </svg>
{:else}
  <p class="muted">{t.qrTooLong}</p>
{/if}

<style>
  svg {
    align-self: center;
    max-width: 100%;
    border-radius: 8px;
    background: #fff;
  }
</style>
