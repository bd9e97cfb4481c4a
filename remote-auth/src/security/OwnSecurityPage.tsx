import { accountLinks } from '@portal/shared-contracts/routes';
import { Page, Section } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales/other-pages';
import { FactorsSection } from './FactorsSection';
import { SessionList } from './SessionList';
import { useWording } from './wording';

export default function OwnSecurityPage(): ReactNode {
  const w = useWording();
  return (
    <Page
      narrow
      title={w('own.title')}
      description={w('own.description')}
      back={{ to: accountLinks.profile(), label: useT()('profile.title') }}
    >
      <FactorsSection />
      <Section title={w('sessions.title')} description={w('sessions.hint')}>
        <SessionList />
      </Section>
    </Page>
  );
}
