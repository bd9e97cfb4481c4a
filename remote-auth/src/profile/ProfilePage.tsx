import { ROLE_LABELS } from '@portal/shared-contracts/team';
import { useAccount, useLabels } from '@portal/shared-ui/core';
import { Badge, Page } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { ContactMethodsSection } from '../integrations/contact-methods/ContactMethodsSection';
import { useT } from '../locales';
import { LogoSection } from './LogoSection';
import { PasswordSection } from './PasswordSection';
import { PersonalSection } from './PersonalSection';
import { SupportContactSection } from './SupportContactSection';

export default function ProfilePage(): ReactNode {
  const t = useT();
  const roles = useLabels(ROLE_LABELS);
  const account = useAccount();
  if (!account) return null;
  const { profile, organization } = account;

  return (
    <Page
      narrow
      title={t('profile.title')}
      badge={<Badge tone="info">{roles.of(profile.role)}</Badge>}
      description={[profile.email, organization.name, organization.tpp_number].join(' · ')}
    >
      <PersonalSection profile={profile} />
      <ContactMethodsSection />
      <LogoSection logoUrl={organization.logo_url} />
      <SupportContactSection />
      <PasswordSection username={profile.username} />
    </Page>
  );
}
