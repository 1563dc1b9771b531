import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => void vi.resetModules());
afterEach(() => void vi.restoreAllMocks());

test.each([
  ['compile', true, 'notCompiled'],
  ['instantiate', true, 'notCompiled'],
  ['compile', false, 'noSimd']
])(
  'when %s fails and validate says %s, the cause is %s, and the next call tries again',
  async (step, valid, code) => {
    const { sharedKernel } = await import('../../../src/lib/search/kernel/load-kernel.ts');
    vi.spyOn(WebAssembly, step).mockRejectedValueOnce(new Error('Refused'));
    vi.spyOn(WebAssembly, 'validate').mockReturnValue(valid);
    await expect(sharedKernel()).rejects.toMatchObject({ code });
    expect((await sharedKernel()).memory).toBeInstanceOf(WebAssembly.Memory);
  }
);
