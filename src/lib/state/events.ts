/** What a class announces. `Kinds` maps each event's name to what its listeners are given. */
export class Events<Kinds> {
  readonly #listeners = new Set<{ [Name in keyof Kinds]?: (detail: Kinds[Name]) => void }>();

  /** Returns the function that stops listening. */
  on(listeners: { [Name in keyof Kinds]?: (detail: Kinds[Name]) => void }): () => void {
    this.#listeners.add(listeners);
    return () => this.#listeners.delete(listeners);
  }

  protected announce<Name extends keyof Kinds>(
    name: Name,
    ...[detail]: Kinds[Name] extends void ? [] : [Kinds[Name]]
  ): void {
    for (const listeners of [...this.#listeners]) listeners[name]?.(detail as Kinds[Name]);
  }
}
