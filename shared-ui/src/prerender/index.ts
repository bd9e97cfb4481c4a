// Runs in a build, and never in the browser, so it is no tier.
export { prerender } from './prerender';
