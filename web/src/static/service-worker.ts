// Keeps all files of one version, so that the site works offline and never mixes two.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

/** Every file, with its hash. A host that is halfway through an upload fails the install, which is tried again. */
declare const FILES: PrecacheEntry[];

/** The little that is used of a scope whose types clash with the page's. */
declare const self: EventTarget & {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
};
type Extendable = Event & { waitUntil(work: Promise<unknown>): void };

// A shared link may have gained tracking parameters.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });

// On a first visit, the page that is open already works offline too.
self.addEventListener('activate', (event) => (event as Extendable).waitUntil(self.clients.claim()));

/** Taking over removes the old version's files, which another tab may still need. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length === 1)
    await self.skipWaiting();
}

self.addEventListener('message', (event) => (event as Extendable).waitUntil(takeOverIfAlone()));
