import { plural, translations } from '$lib/platform/language/i18n.ts';
import type { RungHarm } from '$lib/training/ladder/ladder-harm.ts';
import { costsText } from '$lib/ui/parts/coach/cost-text.ts';

export const ladderText = translations(
  {
    intro: {
      plan: 'Move and turn the pair to match the yellow frames.',
      warnings:
        'Now you choose. Stop each colour at three, and lay its fourth where it will fall to them. A harmful move gets a warning.',
      alone: 'No help this time. Build one link after another, keep the trigger open, and fire.'
    },
    task: (links: number): string => `Fire a chain of ${links} links or more before the pairs run out.`,
    testIntro:
      'Build the longest chain you can, and fire it. Your first chain of 3 or more links sets where the course goes on.',
    ghosts: 'Tiny puyos show what to add later.',
    linedUp: 'Lined up: now drop it.',
    pairsLeft: 'Pairs left',
    held: 'Can fire',
    help: 'Help',
    wins: (wins: number, needed: number): string => `Wins: ${wins} of ${needed}`,
    isPassed: 'Passed',
    rules: {
      one: 'Win without taking a move back to finish this stage. You pass by finishing “No help”. Choosing a stage deals new pairs.',
      two: 'Win twice in a row to finish this stage. You pass by finishing “No help”. Choosing a stage deals new pairs.'
    },
    ahead: 'If you drop it here:',
    done: 'Your last move:',
    tooSoon: (links: number): string =>
      links > 1
        ? `It fires now, with only ${links} links.`
        : 'It pops a group by itself, which a chain could have used.',
    piles:
      'It adds to column 3, where the pile ended the game. Build towards the walls, and keep column 3 low.',
    scatters: 'It joins fewer puyos of its own colours than it could, so the links grow more slowly.',
    strayed: 'The coach had a stronger move.',
    move: (number: number): string => `Move ${number}, crossed out:`,
    better: 'Yellow frames:',
    won: (links: number): string => `${links}-chain!`,
    oneMore: 'One more win in a row moves you on.',
    movedOn: {
      warnings: 'Next, the plan is hidden and only warnings remain.',
      alone: 'Next, build it with no help.'
    },
    passed: 'You built it by yourself. Passed!',
    uncounted: 'Mended! Only a first try counts, so now do it with new pairs.',
    endings: {
      short: (links: number): string => `Only ${plural(links, 'link')}`,
      choked: (): string => 'Column 3 is full',
      outOfPairs: (): string => 'Out of pairs'
    },
    wentWrong: (number: number): string =>
      `It went wrong at move ${number}: the coach wins from before it, but not after.`,
    unlucky: 'The coach does not win on these pairs either, from any point of your build.',
    againFrom: (number: number): string => `Try again from move ${number}`,
    moreHelp: (stage: string): string => `More help: ${stage}`,
    placed: (links: number): string => `The course skips ahead to the ${links}-chain.`,
    placedEarlier: (links: number): string => `Your earlier ${links}-chain still counts.`,
    notPlaced: 'The first lessons will show you how.',
    testUncounted: 'Only the first try on these pairs counts.',
    testAgain: 'Test again'
  },
  {
    intro: {
      plan: '組ぷよを動かして回し、黄色い枠に合わせます。',
      warnings:
        '今度は自分で考えます。同じ色は3個で止め、4個目はあとで落ちてくる場所へ。悪い手には注意が出ます。',
      alone: '今度はヒントなしです。1連鎖ずつ組み、発火点を空けておいて、発火しましょう。'
    },
    task: (links) => `ツモがなくなる前に、${links}連鎖以上を撃ちましょう。`,
    testIntro:
      'できるだけ長い連鎖を組んで発火してください。最初に撃った3連鎖以上の連鎖で、コースの開始位置が決まります。',
    ghosts: '小さなぷよは、あとで足す予定です。',
    linedUp: '合いました。落としましょう。',
    pairsLeft: '残り手数',
    held: '撃てる連鎖',
    help: 'ヒント',
    wins: (wins, needed) => `連続成功 ${wins} / ${needed}`,
    isPassed: '合格済み',
    rules: {
      one: '手を戻さずに一発で成功すれば、この段階はクリアです。ヒントなしなら合格です。段階を選ぶと新しいツモになります。',
      two: '2回続けて成功するとヒントが減り、ヒントなしで2回続けば合格です。段階を選ぶと新しいツモになります。'
    },
    ahead: 'ここに置くと：',
    done: '今の手：',
    tooSoon: (links) =>
      links > 1 ? `発火が早く、${links}連鎖で終わります。` : '連鎖に使えるぷよを、単発で消してしまいます。',
    piles: '3列目に積んでいます。ここが埋まって負けました。端に寄せて、3列目は低く保ちましょう。',
    scatters: '同じ色をもっとつなげられる場面で、つなげていません。',
    strayed: 'もっと良い手がありました。',
    move: (number) => `${number}手目（×印）：`,
    better: '黄色い枠：',
    won: (links) => `${links}連鎖！`,
    oneMore: 'もう1回続けて成功すると、次へ進めます。',
    movedOn: { warnings: '次はお手本が消え、注意だけになります。', alone: '次はヒントなしで組みましょう。' },
    passed: '自力で組めました。合格です！',
    uncounted: '直せました！記録されるのは1回目だけです。新しいツモで挑戦しましょう。',
    endings: {
      short: (links) => `${links}連鎖止まり`,
      choked: () => '窒息しました',
      outOfPairs: () => 'ツモ切れです'
    },
    wentWrong: (number) =>
      `分かれ目は${number}手目でした。コーチは、その前からなら成功し、後からは成功しません。`,
    unlucky: 'このツモでは、どの手から代わってもコーチも成功しません。',
    againFrom: (number) => `${number}手目からやり直す`,
    moreHelp: (stage) => `「${stage}」に戻す`,
    placed: (links) => `コースを${links}連鎖までスキップします。`,
    placedEarlier: (links) => `前回までの${links}連鎖がそのまま有効です。`,
    notPlaced: '最初のレッスンから組み方を覚えましょう。',
    testUncounted: '同じツモで記録されるのは1回目だけです。',
    testAgain: 'もう一度受ける'
  }
);

export function harmText(harm: RungHarm | undefined): string {
  if (!harm) return ladderText.strayed;
  switch (harm.kind) {
    case 'piles':
    case 'scatters':
      return ladderText[harm.kind];
    case 'tooSoon':
      return ladderText.tooSoon(harm.links);
    default:
      return costsText([harm]);
  }
}
