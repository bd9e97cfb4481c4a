// Owns what the platform offers its partners: resources, deals, the guide and its status.
import { addCatalogue } from '../../platform';
import { apiReferenceFeature } from './api-reference/routes';
import { dealsFeature } from './deals/routes';
import { discoverFeature } from './discover/routes';
import { guideFeature } from './guide/routes';
import * as locales from './locales';
import { statusFeature } from './status/routes';

declare module '../../platform' {
  interface Catalogues {
    partners: typeof locales;
  }
}
addCatalogue('partners', locales);

export const partnersFeatures = [
  statusFeature,
  guideFeature,
  apiReferenceFeature,
  discoverFeature,
  dealsFeature,
];
