import { gridOf } from '../engine/grid.ts';
import { DEFAULT_RULES } from '../engine/rules.ts';
import { NAMED_SIZES, withSize } from '../engine/size.ts';
import { makeChapter, type Chapter } from './study.ts';

/** Four floors of stairs, which pop from side to side on their way down. A yellow in column 2 sets them off. */
const ROWS = [
  'R.RYPRGRYB',
  'GYRYPRGRYG',
  'YYRYPRGRYP',
  'GGGRYPRGRY',
  'PYBGRGYBGP',
  'YBGRGYBGBP',
  'YBGRGYBGBP',
  'YBGRGYBGBR',
  'PGPYPBGRYP',
  'PGPYPBGRYP',
  'PGPYPBGRYP',
  'RPGPYPBGRY',
  'RRYBGRPYBP',
  'PYBGRPYBGR',
  'PYBGRPYBGR',
  'PYBGRPYBGR'
];

/** A 40-chain on 10 × 18. It is kept apart from the other examples, which every page loads. */
export function miniExample(title: string): Chapter {
  const rules = withSize(DEFAULT_RULES, NAMED_SIZES.mini);
  return makeChapter({ title, rules, field: gridOf(rules).fieldFromRows(ROWS) });
}
