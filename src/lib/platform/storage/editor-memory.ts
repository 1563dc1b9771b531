// What the editor keeps for a tab beside its study: the pinned chain, and the rule sets that were switched away from.
import * as v from 'valibot';
import { resolveChain } from '$lib/engine/chain.ts';
import { completeRules } from '$lib/engine/check-rules.ts';
import { CELLS, COLOURS, type AddedPuyo, type Field } from '$lib/engine/field.ts';
import { gridOf } from '$lib/engine/grid.ts';
import type { Rules } from '$lib/engine/rules.ts';
import { addedOf } from '$lib/reading/key-puyos.ts';
import { withAdded, type MainChain } from '$lib/reading/main-chain.ts';
import { readStored, writeStored } from './web-storage.svelte.ts';

/** A chain that is kept to compare changes with, and the field, rules and key puyos that it had. */
export type Pin = MainChain & { field: Field; rules: Rules; keys?: AddedPuyo[] };

const RulesSchema = v.pipe(v.looseObject({}), v.transform(completeRules));
const PUYO = { column: v.number(), colour: v.picklist(COLOURS) };
/** `chainRules` also hold what earlier moves carried into the chain. */
const PinSchema = v.object({
  field: v.array(v.picklist(CELLS)),
  rules: RulesSchema,
  chainRules: RulesSchema,
  trigger: v.optional(v.object({ ...PUYO, count: v.picklist([1, 2, 3]) })),
  keys: v.optional(v.array(v.object(PUYO)))
});

/** Stands in for session storage where that is blocked. */
const saved = new Map<string, unknown>();

function load<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  try {
    const stored = saved.get(name) ?? readStored(name, 'sessionStorage');
    return v.parse(v.object({ version: v.literal(1), kept: schema }), stored).kept;
  } catch {
    return undefined;
  }
}

function save(name: string, kept: unknown): void {
  saved.set(name, { version: 1, kept });
  writeStored(name, saved.get(name), 'sessionStorage');
}

export function loadPin(): Pin | undefined {
  const pin = load('pin', PinSchema);
  if (!pin) return undefined;
  const { field, rules, chainRules, trigger, keys } = pin;
  const grid = gridOf(chainRules);
  const added = addedOf(pin);
  const fits =
    field.length === grid.cellCount && added.every(({ column }) => grid.columnNumbers.includes(column));
  if (!fits || gridOf(rules) !== grid) return undefined;
  return {
    field,
    rules,
    trigger,
    keys,
    chain: resolveChain(withAdded(field, added, grid).field, chainRules)
  };
}

export const savePin = (pin?: Pin): void =>
  save('pin', pin && { ...pin, chain: undefined, chainRules: pin.chain.rules });

export const loadRuleSet = (place: string, game: string): Rules | undefined =>
  load(`rules.${game}.${place}`, RulesSchema);
export const saveRuleSet = (place: string, rules: Rules): void =>
  save(`rules.${rules.scoring.game}.${place}`, rules);
