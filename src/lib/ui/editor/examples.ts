import { fieldFromRows, type Field } from '../../engine/field.ts';

const field = (text: string): Field => fieldFromRows(text.split('/'));

export const EXAMPLES = {
  first: field('.GB.../.GBY../.RGB../RRGBY./RGBYY.'),
  stairs: field('.GYBP./GYBPR./GYBPR./GYBPRR'),
  sandwich: field('.GBYP./RRBBP./RGGYY./RGBYPP'),
  gtr: field('R...../Y...../YYY.../RGBPP./RRGBBP/GGBPYP'),
  twoColours: field('.G.B../.GRB../.RRR../GGYBB./GYYBY.'),
  long: field('Y..RGY/GYBGBR/GGRBRY/YBRGRY/BGRYGG/GRGBYG/BGYGBR/YBYRYB/YYRGGR/BGGBRR/BYYRBY/BGYGGG/YRGBYG')
};

export type ExampleName = keyof typeof EXAMPLES;
