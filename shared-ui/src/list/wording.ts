import { words } from '@portal/shared-contracts/i18n';
import { useLabels } from '../core/i18n/use-text';

// Here rather than in the shared catalogue, which the sign-in page loads too.
const WORDING = {
  filters: words('Filters', '筛选'),
  details: words('Details', '详情'),
};

export const useWording = (): ((key: keyof typeof WORDING) => string) => useLabels(WORDING).of;
