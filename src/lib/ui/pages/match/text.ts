import { figure, translations } from '$lib/platform/language/i18n.ts';

export const t = translations(
  {
    match: 'Match',
    tabs: { race: 'Race', moves: 'Moves', setup: 'Set up', notes: 'Notes' },
    tryMove: 'Try a move',
    playForKeys: 'Play a move for the left or the right side',
    playingFor: (name: string): string => `Playing: ${name}`,
    recorded: (move: string): string => `This line plays ${move}.`,
    unrecorded: 'A move extends this line.',
    tooLate: 'The round ends before it lands.',
    done: 'Done',
    won: (winner: string, loser: string, time: string): string =>
      `${winner} won: ${loser} choked at ${time}.`,
    drawn: (time: string): string => `A draw: both sides choked at ${time}.`,
    lines: 'Lines',
    mainLine: 'Main line',
    toMainLine: 'Back to the main line',
    branch: (name: string, number: number): string => `${name}, move ${number}:`,
    noBranches: 'To try another move, stop anywhere and press a field. It makes a branch.',
    promote: 'Make main line',
    deleteBranch: 'Delete branch',
    deleted: 'Deleted the branch.',
    chains: 'Chains',
    noChains: 'Nothing pops in this line.',
    offset: 'Offset',
    sent: 'Sent',
    totals: (offset: number, sent: number): string =>
      (offset ? `${figure(offset)} offset, ` : '') + `${figure(sent)} sent`,
    cutShort: (played: number, links: number): string =>
      `The round ended after ${played} of its ${links} links.`
  },
  {
    match: '対戦の検討',
    tabs: { race: '撃ち合い', moves: '手順', setup: '局面設定', notes: 'メモ' },
    tryMove: '手を試す',
    playForKeys: '左側・右側の手を置く',
    playingFor: (name) => `${name}を操作中`,
    recorded: (move) => `この手順の手は ${move} です。`,
    unrecorded: 'この手順の続きになります。',
    tooLate: 'そこに置く前に勝負がつきます。',
    done: '終了',
    won: (winner, loser, time) => `${winner}の勝ち：${time} に${loser}が窒息しました。`,
    drawn: (time) => `引き分け：${time} に両者が窒息しました。`,
    lines: '本譜と分岐',
    mainLine: '本譜',
    toMainLine: '本譜に戻る',
    branch: (name, number) => `${name}の${number}手目：`,
    noBranches: '別の手を試すには、好きな場面でフィールドを押します。分岐ができます。',
    promote: '本譜にする',
    deleteBranch: '分岐を削除',
    deleted: '分岐を削除しました。',
    chains: '連鎖',
    noChains: 'この手順では何も消えません。',
    offset: '相殺',
    sent: '送り',
    totals: (offset, sent) => (offset ? `相殺${figure(offset)}・` : '') + `送り${figure(sent)}`,
    cutShort: (played, links) => `${links}連鎖のうち${played}連鎖目で勝負がつきました。`
  }
);
