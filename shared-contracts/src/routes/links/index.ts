// The one way for a screen to point at another, within a remote or across them.
export * from './account-links';
export * from './alert-links';
export * from './all-links';
export * from './api-links';
export * from './customer-links';
export * from './device-links';
export * from './discover-links';
export * from './gateway-page-links';
export * from './license-links';
export * from './revenue-links';
export * from './shell-links';
export * from './integration-links';
export * from './work-links';
