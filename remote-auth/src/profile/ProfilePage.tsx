import { accountLinks } from '@portal/shared-contracts/routes';
import { ROLE_LABELS } from '@portal/shared-contracts/team';
import { LinkButton, useAccount, useLabels } from '@portal/shared-ui/core';
import { Badge, Gated, Page } from '@portal/shared-ui/page';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ContactMethodsSection } from '../integrations/contact-methods/ContactMethodsSection';
import { useT } from '../locales/other-pages';
import { useWording } from '../security/wording';
import { LogoSection } from './LogoSection';
import { PasswordSection } from './PasswordSection';
import { PersonalSection } from './PersonalSection';
import { SupportContactSection } from './SupportContactSection';

export default function ProfilePage(): ReactNode {
  const t = useT();
  const w = useWording();
  const roles = useLabels(ROLE_LABELS);
  const account = useAccount();
  if (!account) return null;
  const { profile, organization } = account;

  return (
    <Page
      narrow
      title={t('profile.title')}
      badge={<Badge tone="info">{roles.of(profile.role)}</Badge>}
      actions={
        <Gated gate="ownAccount">
          <LinkButton icon={<ShieldCheck />} to={accountLinks.ownSecurity()}>
            {w('own.title')}
          </LinkButton>
        </Gated>
      }
      description={[profile.email, organization.name, organization.tpp_number].join(' · ')}
    >
      <PersonalSection profile={profile} />
      <Gated gate="ownAccount">
        <ContactMethodsSection />
      </Gated>
      <LogoSection logoUrl={organization.logo_url} />
      <SupportContactSection />
      <Gated gate="ownAccount">
        <PasswordSection username={profile.username} />
      </Gated>
    </Page>
  );
}
