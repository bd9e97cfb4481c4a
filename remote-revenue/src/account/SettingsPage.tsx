import { Loaded } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AccountStep } from './AccountStep';
import { EnableStep } from './EnableStep';
import { RevenuePage } from './RevenuePage';
import { TermsStep } from './TermsStep';
import { usePaymentAccount } from './use-payment-account';

export default function SettingsPage(): ReactNode {
  const t = useT();
  return (
    <RevenuePage narrow title={t('settings.title')} description={t('settings.description')}>
      <Loaded read={usePaymentAccount()} isPage>
        {(account) => (
          <>
            <AccountStep account={account} />
            <TermsStep account={account} />
            <EnableStep account={account} />
          </>
        )}
      </Loaded>
    </RevenuePage>
  );
}
