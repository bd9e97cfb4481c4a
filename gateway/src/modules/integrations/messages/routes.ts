import type { Feature } from '../../../platform';
import { pruneDeliveries } from '../prune';
import { messageJobs } from './deliver';

export const messagesFeature: Feature = { jobs: messageJobs, tasks: [pruneDeliveries] };
