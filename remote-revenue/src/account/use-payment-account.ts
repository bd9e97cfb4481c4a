import type { PaymentAccount } from '@portal/shared-contracts/revenue';
import { useRead } from '@portal/shared-ui/page';
import type { Read } from '@portal/shared-ui/page';

export const usePaymentAccount = (): Read<PaymentAccount> =>
  useRead('GET /cf/v1/dealer-management/payment_account', {}, { live: ['revenue'] });

export const takesSignups = (account: PaymentAccount | undefined): boolean =>
  account?.state === 'active' && account.enabled_at !== null;
