// Vitest reads each import through a getter, which slows the engine's inner loops. The engine's exports never change.
for (const module of Object.values(import.meta.glob('../../../src/lib/engine/**/*.ts', { eager: true })))
  for (const [name, value] of Object.entries(module)) Object.defineProperty(module, name, { value });
