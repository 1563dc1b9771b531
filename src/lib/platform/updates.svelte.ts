import { dev } from '$app/environment';
import { base } from '$app/paths';

/** Installs the service worker, and knows when a newer version of the site is waiting. */
class Updates {
  #waiting: ServiceWorker | null = $state.raw(null);

  get ready(): boolean {
    return this.#waiting !== null;
  }

  /** Where service workers are missing or blocked, the site works as before, online. */
  async watch(): Promise<void> {
    navigator.serviceWorker?.controller?.postMessage('started');
    const registration = dev
      ? undefined
      : await navigator.serviceWorker?.register(`${base}/service-worker.js`).catch(() => {});
    if (!registration) return;
    const look = (): void => {
      if (registration.active && registration.waiting) this.#waiting = registration.waiting;
    };
    const follow = (): void => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    look();
    document.addEventListener(
      'visibilitychange',
      () => document.hidden || registration.update().catch(() => {})
    );
  }

  /** Only this tab reloads. Its study is in a draft, as before any reload. */
  apply(): void {
    if (this.#waiting?.state !== 'installed') return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    this.#waiting.postMessage('update');
  }
}

export const updates = new Updates();
