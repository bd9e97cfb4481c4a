import type { Feature } from '../../../platform';
import { messageJobs } from './deliver';

export const messagesFeature: Feature = { jobs: messageJobs };
