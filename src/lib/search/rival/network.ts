// The weights of kernel/assembly/odds.ts, learnt by scripts/learn-rival.ts.
import LEARNT from './network.json' with { type: 'json' };

export const WEIGHT_UNIT = 0.001;
export const NETWORK: Float32Array = Float32Array.from(LEARNT, (weight) => weight * WEIGHT_UNIT);
