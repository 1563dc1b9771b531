export interface Notice {
  text: string;
  /** These two stay until they are closed or another notice takes their place. */
  problem?: boolean;
  lasting?: boolean;
  /** A problem that holds whichever study is open, such as that storage is full. Any other is about some input. */
  standing?: boolean;
  action?: { label: string; run: () => void };
}

export class Notices {
  current: Notice | null = $state.raw(null);
  /** `current` without its reactivity: an effect's clean-up would read an old value. */
  #shown: Notice | null = null;
  #timer?: ReturnType<typeof setTimeout>;

  show(notice: Notice): void {
    this.close();
    this.current = this.#shown = notice;
    if (!notice.problem && !notice.lasting)
      this.#timer = setTimeout(() => this.close(), notice.action ? 9000 : 3000);
  }

  problem(text: string, standing: boolean = false): void {
    this.show({ text, problem: true, standing });
  }

  /** Something else has taken the place of the URL, text or file that could not be used. */
  dropInputProblem(): void {
    if (this.#shown?.problem && !this.#shown.standing) this.close();
  }

  withdraw(notice: Notice): void {
    if (this.#shown === notice) this.close();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.current = this.#shown = null;
  }
}
