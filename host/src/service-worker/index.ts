// Built apart from the rest of the host, and served as /service-worker.js.
/// <reference lib="webworker" />
import { fallBackWhenOffline } from './offline';
import { showPushNotifications } from './push';

declare const self: ServiceWorkerGlobalScope;

// It keeps no version of its own, so a new one can take over at once.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

fallBackWhenOffline();
showPushNotifications(self);
