import { clip, pairAt } from './clip.ts';
import { between, side } from './demo.ts';
import { BASE, HALF_ARMED, TWO_FLOORS, mirrored } from './fields.ts';
import { rehearse, type SkillSteps } from './skill-lesson.ts';

export function secondTurn(): SkillSteps {
  const play = between(side(TWO_FLOORS, 'YY YB RR RY RG'), side(mirrored(BASE), 'GB'));
  const built = play('6u@60 5r@130 4u@220 5u@290 3u@360');
  const [atWall, turned] = [pairAt(built, 2), pairAt(built, 4)];
  const shown = { alone: true, numbered: ['main'] } as const;
  const last = clip(built, { ...shown, from: atWall, until: turned }, (you) => [
    `Now lead back towards the middle, one floor up. The chain turns at both walls, and has ${you.held} links.`,
    `そこから1段上を中央へ戻ります。左右の壁で折り返して、${you.held}連鎖になりました。`
  ]);
  return [
    clip(built, { ...shown, until: 0 }, (you) => [
      `These ${you.held} links turn at the left wall. The trigger is nearly at the right wall, so the only way on is up.`,
      `左で折り返す${you.held}連鎖です。発火点が右の壁の手前まで来たので、あとは上へ伸ばすしかありません。`
    ]),
    clip(built, { ...shown, until: atWall }, (you) => [
      `Stand a new colour against the wall, with the old trigger’s blue on top. That is the second turn: ${you.held} links.`,
      `壁ぎわに新しい色を置き、もとの発火色の青を上に乗せます。これが第二折り返しで、${you.held}連鎖です。`
    ]),
    last,
    clip(built, { alone: true, from: turned }, (you) => [
      `Watch it go right, left and right again, for ${you.ojama} ojama. Keep column 3 low while you build up there.`,
      `右、左、右と進んで、おじゃまは${you.ojama}個。高く積むときも、3列目は低く保ちましょう。`
    ]),
    rehearse(
      built,
      [1, 4],
      'second-turn',
      { kind: 'hold', links: last.figures[0].held, shape: 'secondTurn' },
      'Your turn. Finish the link at the wall, then lead back.',
      '実際に置いてみましょう。壁ぎわを仕上げてから、中央へ戻ります。'
    )
  ];
}

export function subChain(): SkillSteps {
  const play = between(side(HALF_ARMED, 'RR GB RY'), side(mirrored(BASE), 'GB BG'));
  const fired = play('4r@60 4r@130 3u@200', '1u@190 2u@380');
  const ready = pairAt(fired, 2);
  const first = clip(fired, { until: 0, alone: true, numbered: ['main'] }, (you) => [
    `Your main chain has ${you.held} links. The puyos on top of it are spare, and can become a short chain of their own: a sub chain.`,
    `本線は${you.held}連鎖です。その上の余ったぷよで、本線とは別の短い連鎖を作れます。これが副砲です。`
  ]);
  return [
    first,
    clip(fired, { until: ready, alone: true, numbered: ['double'] }, () => [
      'Lay reds across the green and the blue, and put one more of each on top. Two groups will pop in the second link: a 2-double.',
      '緑と青の上に赤を寝かせ、その上に緑と青を1個ずつ乗せます。2連鎖目に2色が同時に消える、2ダブです。'
    ]),
    clip(fired, { from: ready, numbered: ['main'] }, (you) => [
      `It sends ${you.ojama} ojama in ${you.seconds} seconds, and your main chain still has its ${you.held} links.`,
      `${you.seconds}秒でおじゃまを${you.ojama}個送れます。しかも本線は${you.held}連鎖のまま残ります。`
    ]),
    rehearse(
      fired,
      [0, 2],
      'sub-chain',
      { kind: 'hold', links: first.figures[0].held, shape: 'double' },
      'Your turn. Keep clear of the trigger in column 1.',
      '実際に置いてみましょう。1列目の発火点はふさがないように。'
    )
  ];
}
