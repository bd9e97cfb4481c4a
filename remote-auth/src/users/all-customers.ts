import { words } from '@portal/shared-contracts/i18n';
import { useLabels } from '@portal/shared-ui/core';

// Not in the remote's catalogue, which the sign-in page loads.
const WORDING = {
  choice: words('All customers, future ones included', '全部客户，包括今后新增的'),
  give: words('Give all customers', '分配全部客户'),
  stop: words('Stop adding new customers', '不再自动分配新客户'),
};

export const useAllCustomersWording = (): ((key: keyof typeof WORDING) => string) =>
  useLabels(WORDING).of;
