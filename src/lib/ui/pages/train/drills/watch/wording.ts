import { FRAMES_PER_SECOND } from '$lib/game/scenes.ts';
import { LEAST_ATTACK } from '$lib/search/race/drops.ts';
import { ATTACK_LENGTHS, HARASSMENT, YES, type WatchQuestion } from '$lib/training/drills/watch/round.ts';
import { t } from './text.ts';

export const termsOf = ({ kind }: WatchQuestion): string =>
  t.terms[kind](kind === 'harass' ? HARASSMENT : LEAST_ATTACK);

export function choiceName({ kind }: WatchQuestion, choice: number): string {
  if (kind === 'length') return t.links(choice);
  if (kind === 'quickest') return t.attacks[ATTACK_LENGTHS.indexOf(choice)];
  return choice === YES ? t.yes : t.no;
}

export function answerWords({ kind, answer, main, attack, most = 0 }: WatchQuestion): string {
  // With no attack to draw, the field shows the main chain's trigger.
  const withTrigger = (words: string): string =>
    attack ? words : `${words} ${t.waits(main.links, main.column)}`;
  switch (kind) {
    case 'length':
      return t.length(main.links, main.count, main.column);
    case 'ready':
      return attack
        ? t.ready(attack.links, attack.placements.length)
        : t.unready(main.links, main.column, most);
    case 'quickest':
      return attack
        ? t.quickest(attack.links, attack.ojama, (attack.over[1] / FRAMES_PER_SECOND).toFixed(1))
        : withTrigger(t.noAttack(LEAST_ATTACK));
    case 'harass':
      return answer === YES
        ? withTrigger(t.safe(most, HARASSMENT))
        : t.unsafe(attack!.links, attack!.ojama, HARASSMENT);
  }
}
