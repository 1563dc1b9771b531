import { fieldFromSlashes } from '../engine/field.ts';

export const EXAMPLES = {
  first: fieldFromSlashes('.GB.../.GBY../.RGB../RRGBY./RGBYY.'),
  stairs: fieldFromSlashes('.GYBP./GYBPR./GYBPR./GYBPRR'),
  sandwich: fieldFromSlashes('.GBYP./RRBBP./RGGYY./RGBYPP'),
  gtr: fieldFromSlashes('RYB.../YBG.../YBG.../YBRG.P/RGBYYP/RRGBBY/GGBPPY'),
  twoColours: fieldFromSlashes('.G.B../.GRB../.RRR../GGYBB./GYYBY.'),
  long: fieldFromSlashes(
    'Y..RGY/GYBGBR/GGRBRY/YBRGRY/BGRYGG/GRGBYG/BGYGBR/YBYRYB/YYRGGR/BGGBRR/BYYRBY/BGYGGG/YRGBYG'
  )
};

export type ExampleName = keyof typeof EXAMPLES;
