import { pruneHistory } from '../jobs/prune-history';
import { activity } from './tables';

export const pruneActivity = pruneHistory({
  name: 'prune-activity',
  table: activity,
  setting: 'ACTIVITY_RETENTION_DAYS',
});
