// Owns the reads that span modules: the dashboard, search and joined lists.
import { activityFeature } from './activity/routes';
import { customerHomeFeature } from './customer-home/routes';
import { customerViewsFeature } from './customer-lists/routes';
import { dashboardFeature } from './dashboard/routes';
import { searchFeature } from './search/routes';

export const viewsFeatures = [
  dashboardFeature,
  customerViewsFeature,
  customerHomeFeature,
  activityFeature,
  searchFeature,
];
