import { KERNEL_BASE64 } from './kernel-bytes.ts';
import { SearchError } from './limits.ts';

type Address = WebAssembly.Global;

/** The exports of kernel/index.ts, where each is explained. */
export interface Kernel {
  memory: WebAssembly.Memory;
  FIELD: Address;
  PAIRS: Address;
  ANSWER: Address;
  ADDED: Address;
  WEIGHTS: Address;
  RESULTS: Address;
  RESULT_BYTES: Address;
  DROPS: Address;
  FRAMES: Address;
  FRAME_BYTES: Address;
  LAYOUTS: Address;
  LAYOUT_BYTES: Address;
  MAX_GROUPS: Address;
  MAX_LAYOUTS: Address;
  TASTE: Address;
  LIKINGS: Address;
  TRAITS: Address;
  TRAIT_COUNT: Address;
  SIDES: Address;
  SIDE_BYTES: Address;
  MAX_DEPTH: Address;
  ODD_TURNS: Address;
  LEANINGS: Address;
  FINDINGS: Address;
  FINDING_BYTES: Address;
  NETWORK: Address;
  SEEN: Address;
  clash(
    width: number,
    depth: number,
    sharp: number,
    theirWidth: number,
    theirDepth: number,
    theirSharp: number
  ): void;
  oddsNow(): number;
  resolveField(): number;
  playMove(move: number): number;
  playEveryMove(): number;
  listMoves(): number;
  listTriggers(): number;
  listShots(pairs: number): void;
  linksAfterEdits(first: number, second: number, popSize: number): number;
  beam(width: number, depth: number, enough: number, patience: number): void;
  intend(width: number): number;
  setForm(layouts: number, whenBroken: number): void;
  listTraits(move: number, pairs: number): number;
  taste(pairs: number): void;
  setGoal(kind: number, target: number, atLeast: boolean, colour: number): void;
  startSolving(pairs: number, firstMoves: number): void;
  solveOn(budget: number): number;
  solvedShare(): number;
}

let compiled: Promise<WebAssembly.Module> | undefined;
let shared: Promise<Kernel> | undefined;

const kernelBytes = (): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(KERNEL_BASE64), (letter) => letter.charCodeAt(0));

/** A kernel with a memory of its own, for work that keeps state across a pause. */
export async function newKernel(): Promise<Kernel> {
  try {
    compiled ??= WebAssembly.compile(kernelBytes());
    return (await WebAssembly.instantiate(await compiled)).exports as unknown as Kernel;
  } catch {
    // The next search tries again.
    compiled = shared = undefined;
    throw new SearchError(globalThis.WebAssembly?.validate(kernelBytes()) ? 'notCompiled' : 'noSimd');
  }
}

/** Whoever uses this one loads their question again after every pause. */
export const sharedKernel = (): Promise<Kernel> => (shared ??= newKernel());
