export interface Notice {
  text: string;
  /** A problem stays until it is closed or another notice takes its place. */
  problem?: boolean;
  action?: { label: string; run: () => void };
}

class Notices {
  current: Notice | null = $state.raw(null);
  #timer?: ReturnType<typeof setTimeout>;

  show(notice: Notice): void {
    this.close();
    this.current = notice;
    if (!notice.problem) this.#timer = setTimeout(() => this.close(), notice.action ? 9000 : 3000);
  }

  problem(text: string): void {
    this.show({ text, problem: true });
  }

  close(): void {
    clearTimeout(this.#timer);
    this.current = null;
  }
}

export const notices = new Notices();
