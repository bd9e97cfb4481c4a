// Owns the reads that span modules: the dashboard, search and joined lists.
import { addCatalogue } from '../../platform';
import { activityFeature } from './activity/routes';
import { customerHomeFeature } from './customer-home/routes';
import { customerViewsFeature } from './customer-lists/routes';
import { dashboardFeature } from './dashboard/routes';
import * as locales from './locales';
import { searchFeature } from './search/routes';

declare module '../../platform' {
  interface Catalogues {
    views: typeof locales;
  }
}
addCatalogue('views', locales);

export const viewsFeatures = [
  dashboardFeature,
  customerViewsFeature,
  customerHomeFeature,
  activityFeature,
  searchFeature,
];
