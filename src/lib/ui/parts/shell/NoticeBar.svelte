<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { ignoreSecondClick } from '$lib/platform/input/double-click.ts';
  import IconButton from '$lib/ui/kit/IconButton.svelte';
  import type { Notice } from '$lib/state/notices.svelte.ts';
  import { notices } from '$lib/ui/app/notices.ts';
  import { kitText } from '$lib/ui/kit/text.ts';

  function act({ action }: Notice): void {
    notices.close();
    action?.run();
  }
</script>

<div class="bar" aria-live="polite" onclickcapture={ignoreSecondClick}>
  {#if notices.current}
    {const notice = $derived(notices.current)}
    <div class={['notice card', { problem: notice.problem }]} role={notice.problem ? 'alert' : 'status'}>
      <p class="grow">{notice.text}</p>
      {#if notice.action}<button onclick={() => act(notice)}>{notice.action.label}</button>{/if}
      <IconButton icon={X} label={kitText.close} class="quiet" onclick={() => notices.close()} />
    </div>
  {/if}
</div>

<style>
  .bar {
    position: fixed;
    right: 8px;
    /* Above the controls, and never over the field or NEXT. A page with a further row of them lifts it. */
    bottom: calc(5rem + var(--notice-lift, 0px));
    z-index: 5;
    max-width: min(440px, 100vw - 16px);
  }
  .notice {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 6px 6px 14px;
    border-left: 4px solid var(--accent);
    box-shadow: 0 6px 24px #0005;
    overflow-wrap: anywhere;
  }
  .problem {
    border-left-color: var(--danger);
  }
  @media (max-width: 899px) {
    .bar {
      --control: 36px;
      bottom: 2px;
      font-size: 0.86rem;
      line-height: 1.2;
    }
    .notice {
      padding: 2px 0 2px 8px;
    }
    :global(body:has([data-at-foot])) .bar {
      top: 2px;
      bottom: auto;
    }
  }
  @media (max-width: 899px) and (orientation: landscape) {
    .bar {
      top: 2px;
      bottom: auto;
      max-width: 50vw;
    }
  }
</style>
