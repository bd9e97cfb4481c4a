// Owns what the platform offers its partners: resources, deals, the guide and its status.
import { dealsFeature } from './deals/routes';
import { discoverFeature } from './discover/routes';
import { guideFeature } from './guide/routes';
import { statusFeature } from './status/routes';

export const partnersFeatures = [statusFeature, guideFeature, discoverFeature, dealsFeature];
