export type { SamlSite } from './operations';
