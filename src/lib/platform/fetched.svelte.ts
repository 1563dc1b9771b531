/** A module's default export, which is fetched when it is first read. Until it comes, or if it cannot, `meanwhile` stands in. */
export function fetched<T>(meanwhile: T, load: () => Promise<{ default: T }>): () => T {
  let value = $state.raw(meanwhile);
  let loading: Promise<unknown> | undefined;
  return () => {
    loading ??= load().then((module) => (value = module.default));
    return value;
  };
}
