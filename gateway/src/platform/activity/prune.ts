import { pruneHistory } from '../jobs/prune-history';
import { activity } from './tables';

export const pruneActivity = pruneHistory({
  name: 'prune-activity',
  table: activity,
  at: activity.at,
  days: (config) => config.ACTIVITY_RETENTION_DAYS,
});
