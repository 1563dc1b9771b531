<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { SEATS, otherSeat, type Seat } from '$lib/engine/seat.ts';
  import type { Match } from '$lib/game/match.ts';
  import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
  import { clockTime } from '$lib/platform/language/i18n.ts';
  import type { Opponent } from '$lib/platform/storage/match-record.ts';
  import { changeSettings, settings } from '$lib/platform/storage/settings.svelte.ts';
  import { LEVEL_NAMES, hasCharacter, isStackedHigh } from '$lib/search/rival/levels.ts';
  import { beyondComputer } from '$lib/state/match/playing-on.ts';
  import type { OpenStudy } from '$lib/state/study/open-study.svelte.ts';
  import { pagePath } from '$lib/ui/app/routes.ts';
  import { autosave } from '$lib/ui/app/workspace.ts';
  import Choice from '$lib/ui/kit/Choice.svelte';
  import Dialog from '$lib/ui/kit/Dialog.svelte';
  import CharacterChoice from '$lib/ui/parts/versus/CharacterChoice.svelte';
  import { current } from '$lib/ui/parts/versus/current.ts';
  import { versusText } from '$lib/ui/parts/versus/text.ts';
  import { t } from './text.ts';

  interface Props {
    open: OpenStudy;
    match: Match;
    /** The side that is offered first. */
    seat: Seat;
    onclose: () => void;
  }
  const { open, match, seat: offered, onclose }: Props = $props();
  let seat: Seat = $derived(offered);
  const { sides } = $derived(open.chapter);
  const obstacle = $derived(beyondComputer(match));
  const opponent: Opponent = $derived(obstacle ? 'friend' : settings.opponent);
  const isTooSlow = $derived(
    opponent !== 'friend' &&
      !hasCharacter(opponent) &&
      isStackedHigh(match.sides[otherSeat(seat)].player.position.field)
  );
  const earlier = untrack(() => current.live);
  const isUnderWay = earlier && earlier.phase !== 'results' && !earlier.decided;

  async function start(): Promise<void> {
    // A study that was only looked at must be there to take the branch, even after a reload.
    void autosave.keep();
    current.playOn(open.copy, seat, opponent);
    await goto(pagePath('versus'));
    current.live!.resume();
  }
</script>

<Dialog title={t.playOnFrom(clockTime(match.frame / FRAMES_PER_SECOND))} {onclose}>
  {#if match.winner !== undefined}
    <p>{t.over}</p>
  {:else}
    <Choice
      label={opponent === 'friend' ? t.firstPlayerTakes : t.youTake}
      value={seat}
      options={SEATS}
      name={(one) => [t.sides[one], sides[one]!.name].filter(Boolean).join(' · ')}
      onchange={(one) => (seat = one)}
    />
    <Choice
      label={versusText.opponent}
      value={opponent}
      options={obstacle ? ['friend' as const] : [...LEVEL_NAMES, 'friend' as const]}
      name={(one) => versusText.opponents[one]}
      onchange={(opponent) => changeSettings({ opponent })}
    />
    <CharacterChoice {opponent} />
    {#if obstacle}<p class="note warn">{t.beyondComputer[obstacle]}</p>{/if}
    {#if isTooSlow}<p class="note warn" role="status">
        {t.tooSlow(versusText.opponents[opponent], versusText.opponents.club)}
      </p>{/if}
    <p class="muted">
      {t.becomesBranch}
      {#if sides.some(({ deal }) => !deal)}{t.pairsAreDealt}{/if}
      {#if isUnderWay}{earlier.isPlayedOn ? t.earlierIsKept : t.matchWaits}{/if}
    </p>
    <button class="primary" onclick={start}>{t.start}</button>
  {/if}
</Dialog>
