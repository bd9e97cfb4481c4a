/** A tab on another page may hold unsaved work, so it is left as it is. */
async function show({ clients }: ServiceWorkerGlobalScope, url: string): Promise<void> {
  const tabs = await clients.matchAll({ type: 'window', includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === url)?.focus() ?? clients.openWindow(url));
}

export function showPushNotifications(worker: ServiceWorkerGlobalScope): void {
  worker.addEventListener('push', (event) => {
    const { title, ...options } = event.data?.json() as NotificationOptions & { title: string };
    event.waitUntil(worker.registration.showNotification(title, options));
  });

  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(show(worker, (event.notification.data as { url: string }).url));
  });
}
