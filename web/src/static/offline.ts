// The page's side of the service worker. A browser has none on plain HTTP, nor in some private windows.
import { fileLink } from '../app/address';

/** A version that an earlier visit fetched takes over at the start, when a reload disturbs nobody. */
export async function takeUpdate(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers?.controller) return;
  workers.addEventListener('controllerchange', () => location.reload());
  (await workers.getRegistration())?.waiting?.postMessage('take over');
}

export async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker?.register(fileLink('service-worker.js'));
}
