import { HOUR_MS } from '@portal/shared-contracts/rules';
import { LinkPurpose } from '../../../platform';

export const resetLinks = new LinkPurpose('reset-password', HOUR_MS);
