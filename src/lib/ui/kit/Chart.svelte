<script lang="ts">
  import { figure } from '$lib/platform/language/i18n.ts';

  interface Series {
    name: string;
    shape: 'area' | 'line' | 'bars' | 'dots';
    tone: 'accent' | 'good' | 'warn' | 'danger' | 'muted';
    values: number[];
  }

  interface Props {
    /** What the chart shows, in words. */
    label: string;
    /** All of one length. Later ones are drawn on top. */
    series: Series[];
    tick: (at: number) => string;
    cursor?: number;
    onpick?: (at: number) => void;
  }
  const { label, series, tick, cursor = -1, onpick }: Props = $props();
  const [HEIGHT, TOP, BOTTOM, DIGIT, TICK_ROOM] = [132, 8, 112, 7, 56];
  let width = $state(320);

  const count = $derived(series[0].values.length);
  const top = $derived(2 * Math.ceil(Math.max(2, ...series.flatMap(({ values }) => values)) / 2));
  const left = $derived(Math.max(36, DIGIT * (figure(top).length + 1)));
  const pitch = $derived((width - left - 10) / count);
  const x = (at: number): number => left + (at + 0.5) * pitch;
  const y = (value: number): number => BOTTOM - (value / top) * (BOTTOM - TOP);
  const line = (values: number[]): string =>
    `M${values.map((value, at) => `${x(at)} ${y(value)}`).join('L')}`;
  const bars = (values: number[]): string =>
    values.map((value, at) => (value ? `M${x(at)} ${BOTTOM}V${y(value)}` : '')).join('');
  const pick = ({ offsetX }: MouseEvent): void =>
    onpick?.(Math.min(count - 1, Math.max(0, Math.floor((offsetX - left) / pitch))));
</script>

<figure bind:clientWidth={width}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (The move list and the keys go to the same places.) -->
  <svg height={HEIGHT} role="img" aria-label={label} class={{ picks: onpick }} onclick={pick}>
    {#each [0, top / 2, top] as value (value)}
      <path class="rule" d="M{left} {y(value)}H{width}" />
      <text x={left - 5} y={y(value) + 4} text-anchor="end">{figure(value)}</text>
    {/each}
    {#each { length: count }, at}
      {#if at % Math.ceil(TICK_ROOM / pitch) === 0}<text x={x(at)} y={HEIGHT - 4} text-anchor="middle">
          {tick(at)}
        </text>{/if}
    {/each}
    {#each series as { name, shape, tone, values } (name)}
      <g style:color="var(--{tone})">
        {#if shape === 'area'}<path class="area" d="{line(values)}V{BOTTOM}H{x(0)}Z" />{/if}
        {#if shape === 'dots'}{#each values as value, at (at)}{#if value}<circle
                cx={x(at)}
                cy={y(value)}
                r="4"
              />{/if}{/each}{:else}
          <path
            class="stroke"
            d={shape === 'bars' ? bars(values) : line(values)}
            stroke-width={shape === 'bars' ? Math.min(18, Math.max(2, pitch * 0.7)) : 2}
          />{/if}
      </g>
    {/each}
    {#if cursor >= 0}<path class="cursor" d="M{x(cursor)} 0V{BOTTOM}" />{/if}
  </svg>
  <figcaption class="row caption">
    {#each series as { name, tone } (name)}<span><i style:background="var(--{tone})"></i> {name}</span>{/each}
  </figcaption>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  svg * {
    pointer-events: none;
  }
  .picks {
    cursor: pointer;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
  .rule {
    stroke: var(--line);
  }
  .cursor {
    stroke: var(--text);
    stroke-dasharray: 3 3;
  }
  .area {
    fill: currentColor;
    opacity: 0.18;
  }
  .stroke {
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
  }
  circle {
    fill: currentColor;
  }
  figcaption {
    justify-content: center;
    gap: 0 14px;
  }
  i {
    display: inline-block;
    width: 9px;
    height: 9px;
    border-radius: 2px;
  }
</style>
