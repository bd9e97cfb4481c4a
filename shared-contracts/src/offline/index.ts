/** A page fills these, and the service worker falls back on them when the network fails. */
export const OFFLINE_CACHES = { files: 'portal-files', reads: 'portal-reads' } as const;

/** Under this name the files hold the page that stands in for any address. */
export const OFFLINE_PAGE = '/offline-page';

export const SERVICE_WORKER_PATH = '/service-worker.js';

export const RELEASED_FILE = /^\/(host|remotes)\//;

/** The account, without which no screen shows, and the screens that work offline. */
export const OFFLINE_READS = [
  '/cf/v1/dealer-management/dealers/me',
  '/api/v1/organization/organizations',
  '/cf/v1/dealer-management/my_jobs',
];
