import { fromFlat } from './flat-study.ts';
import type { ViewedStudy } from '../../study/view.ts';
import { damaged } from './problems.ts';
import { BitReader } from './v1/bit-reader.ts';
import { unpackV1 } from './v1/unpack.ts';
import { usualRuleSet } from './v2/codes.ts';
import { packV2, unpackV2 } from './v2/sections.ts';

export const packStudy: (viewed: ViewedStudy) => string = packV2;

export function unpackStudy(units: string, version: number): ViewedStudy {
  const input = new BitReader(units, damaged);
  if (version !== 1) return unpackV2(input);
  const study = unpackV1(input);
  return fromFlat({ ...study, rules: { ...usualRuleSet(), ...study.rules } });
}
