import { pushState, replaceState } from '$app/navigation';

/** One page's entry in the browser's history. */
export interface AddressBar {
  /** False once the address has moved on to another page. */
  isHere(): boolean;
  hash(): string;
  /** The study that this tab wrote the entry for. */
  studyId(): string | undefined;
  /** False where the browser refuses, as Safari does past its rate limit. */
  write(hash: string, studyId: string, isNewEntry: boolean): boolean;
}

export const addressBarOf = (pageUrl: string): AddressBar => ({
  isHere: () => location.origin + location.pathname === pageUrl,
  hash: () => location.hash.slice(1),
  // SvelteKit's `page.state` catches up only after the entry's events have fired.
  studyId: () => history.state?.['sveltekit:states']?.studyId,
  write(hash, studyId, isNewEntry) {
    try {
      (isNewEntry ? pushState : replaceState)(hash ? `${pageUrl}#${hash}` : pageUrl, { studyId });
      return true;
    } catch {
      return false;
    }
  }
});
