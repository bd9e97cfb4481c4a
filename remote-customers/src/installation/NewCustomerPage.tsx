import { customerLinks } from '@portal/shared-contracts/routes';
import { Page } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { AccountStep } from './AccountStep';
import { Steps } from './Steps';

export default function NewCustomerPage(): ReactNode {
  const t = useT();
  return (
    <Page
      title={t('install.new')}
      description={t('install.description')}
      back={{ to: customerLinks.customers(), label: t('list.title') }}
    >
      <Steps current="account" />
      <AccountStep />
    </Page>
  );
}
