import { pointsOf, type Chain } from '../engine/chain.ts';

const HEADER =
  'link,puyos,colours,base,chain_bonus,colour_bonus,link_bonus,multiplier,score,all_clear_bonus,total_score,ojama,total_ojama,remainder';

/** One line a link. It holds only numbers, so nothing needs quoting. */
export function linkTableCsv(chain: Chain): string {
  let [score, ojama] = [0, 0];
  const rows = chain.links.map((link) => [
    ...[link.number, link.popped, link.colours, link.base, link.chainBonus, link.colourBonus, link.linkBonus],
    ...[link.multiplier, link.score, link.allClearBonus, (score += pointsOf(link))],
    ...[link.ojama, (ojama += link.ojama), link.remainder]
  ]);
  return [HEADER, ...rows.map((row) => row.join(',')), ''].join('\r\n');
}
