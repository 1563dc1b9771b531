import { clip } from './clip.ts';
import { between, side } from './demo.ts';
import { ARMED, BASE, GROUND, mirrored } from './fields.ts';
import { rehearse, type SkillSteps } from './skill-lesson.ts';

export function harass(): SkillSteps {
  const own = side(ARMED, 'RY');
  const lands = between(own, side(mirrored(BASE), 'GB YG BG'))('3u@60', '1u@110 2u@240');
  const answered = between(own, side(mirrored(ARMED), 'RY'))('3u@60', '4u@130');
  const landed = clip(lands, { numbered: ['main'] }, (you, they) => [
    `So fire the 2-double. ${they.fallen} ojama bury their trigger, and you keep your ${you.held} links. That is harassing.`,
    `そこで2ダブを撃ちます。おじゃま${they.fallen}個で相手の発火点が埋まり、自分の${you.held}連鎖は残ります。これが催促です。`
  ]);
  return [
    clip(lands, { until: 0, numbered: ['double', 'main'] }, (_, they) => [
      `Look across before you attack. They hold ${they.held} links, but they have no sub chain, and no red in view to fire with.`,
      `攻める前に相手を凝視します。本線は${they.held}連鎖ですが副砲はなく、発火色の赤もツモにありません。`
    ]),
    landed,
    clip(answered, {}, () => [
      'Here they have a sub chain too, and the red to fire it. Their ojama cancel yours, which is called offsetting.',
      'こちらは相手にも副砲があり、赤も持っています。おじゃまはすべて打ち消されます。これが相殺です。'
    ]),
    rehearse(
      lands,
      [0, 1],
      'harass',
      { kind: 'attack', ojama: landed.figures[1].fallen, links: landed.figures[0].held },
      'Your turn. The red could fire either chain: choose the short one.',
      '実際に撃ってみましょう。赤でどちらも発火できますが、撃つのは副砲です。'
    )
  ];
}

/** Two rows of ojama lie on a chain of two floors, and a pair has been dropped in column 3. */
const BURIED = `..Y.../..R.../..OO../OOOOO./OOYGOO/RYGBBO/YYGGBR/${GROUND}`;

export function finish(): SkillSteps {
  const play = between(side(ARMED, 'RY'), side(BURIED, 'RG YY RB YY GG GG BR'));
  const digging = '1u@55 6u 2u 6u 6u 6u 6u';
  const [slow, quick] = [play('1u', digging), play('3u', digging)];
  const killed = clip(quick, {}, (you) => [
    `The 2-double sends only ${you.ojama}, but it takes ${you.seconds} seconds, and that wins. Fire what is enough, and no more.`,
    `2ダブは${you.ojama}個だけですが、${you.seconds}秒で届いて勝ちです。とどめは、足りるだけの短い連鎖で。`
  ]);
  return [
    clip(quick, { until: 0, counted: true }, (_, they) => [
      `They are buried. Count the free cells in their third column, at six ojama to a row: ${they.room} will fill it.`,
      `相手は埋まっています。3列目の空きを数えましょう。1段は6個なので、致死量は${they.room}個です。`
    ]),
    clip(slow, {}, (you, they) => [
      `Your main chain sends ${you.ojama}, but takes ${you.seconds} seconds. In that time they dig down and fire ${they.links} links back.`,
      `本線なら${you.ojama}個ですが、${you.seconds}秒かかります。その間に掘られて、${they.links}連鎖を返されます。`
    ]),
    killed,
    rehearse(
      quick,
      [0, 1],
      'finish',
      { kind: 'finish', longest: killed.figures[0].links },
      'Your turn. Give them no time to dig.',
      '実際に撃ってみましょう。掘る時間を与えないように。'
    )
  ];
}

export function allClear(): SkillSteps {
  const empty = side('', 'RR RR');
  const taken = between(empty, empty)('1u 2u', '3r 3r');
  const held = { allClearHeld: true };
  const play = between(
    side('..GBY./.RGBY./.RGBY.', 'RG BY RB', held),
    side('.B..../.GB.../.GB..Y/.GB.RY', 'GR', held)
  );
  const [ignored, answered] = [play('2u 3r 6u@220', '1u'), play('2u 3r 1u', '1u')];
  const won = clip(answered, {}, (you, they) => [
    `So go straight for a quick chain of ${you.links} links. With your own bonus it makes ${you.ojama}, and ${they.waiting} go back to them.`,
    `そこで全消しのあとは、速い${you.links}連鎖を目指します。ボーナス込みで${you.ojama}個になり、${they.waiting}個を送り返せます。`
  ]);
  return [
    clip(taken, {}, () => [
      'Both sides get the same pairs, so an early all clear often comes to both. Each side’s next chain then sends 30 more ojama.',
      'ツモは両者同じなので、序盤の全消しはたいてい両者が取ります。次の連鎖は、おじゃまが30個増えます。'
    ]),
    clip(ignored, {}, (you, they) => [
      `Now a mere ${they.links} links send ${they.ojama}. If you build on as usual, ${you.fallen} land on you at once.`,
      `たった${they.links}連鎖でも${they.ojama}個になります。いつもどおり組んでいると、一度に${you.fallen}個降ってきます。`
    ]),
    won,
    rehearse(
      answered,
      [1, 3],
      'all-clear',
      { kind: 'fire', links: won.figures[0].links, ojama: won.figures[1].ojama },
      'Your turn.',
      '実際に返してみましょう。'
    )
  ];
}
