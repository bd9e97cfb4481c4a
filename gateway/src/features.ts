import { customersFeatures } from './modules/customers';
import { fleetFeatures } from './modules/fleet';
import { identityFeatures } from './modules/identity';
import { integrationsFeatures } from './modules/integrations';
import { licensingFeatures } from './modules/licensing';
import { monitoringFeatures } from './modules/monitoring';
import { partnersFeatures } from './modules/partners';
import { paymentsFeature } from './modules/payments';
import { revenueFeature } from './modules/revenue';
import { serviceFeatures } from './modules/service';
import { viewsFeatures } from './modules/views';
import { platformFeatures } from './platform';
import type { Feature } from './platform';

/** Every feature, from the lowest module to the highest. */
export const features: readonly Feature[] = [
  ...platformFeatures,
  ...identityFeatures,
  ...integrationsFeatures,
  ...customersFeatures,
  ...fleetFeatures,
  ...monitoringFeatures,
  ...serviceFeatures,
  paymentsFeature,
  ...licensingFeatures,
  revenueFeature,
  ...partnersFeatures,
  ...viewsFeatures,
];

for (const feature of features) feature.register?.();
