import { customerLinks } from '@portal/shared-contracts/routes';
import { LinkButton, useFormat, useParams } from '@portal/shared-ui/core';
import { ActionButton, Gated, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { ConfirmButton } from './ConfirmButton';
import type { CustomerProps } from './LoadedCustomer';
import { Notice } from './Notice';

function InvitationNotice({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const write = useWrite();
  const { id, email, invited_at, invitation_stalled } = customer;
  const values = { email, time: format.dateTime(invited_at ?? customer.created_at) };

  return (
    <Notice
      type={invitation_stalled ? 'warning' : 'info'}
      title={t('customer.invite-pending')}
      text={t(invitation_stalled ? 'invitation.stalled' : 'invitation.sent', values)}
    >
      <Gated gate="editCustomers">
        <ActionButton
          type="primary"
          success={t('invitation.resent', values)}
          action={() =>
            write('POST /cf/v1/dealer-management/customers/{id}/invitation', { params: { id } })
          }
        >
          {t('invitation.resend')}
        </ActionButton>
        <ConfirmButton
          label={t('invitation.withdraw')}
          consequence={t('invitation.withdraw-text')}
          action={() =>
            write('DELETE /cf/v1/dealer-management/customers/{id}/invitation', { params: { id } })
          }
        />
      </Gated>
    </Notice>
  );
}

/** What stands between the dealer and a monitored, active customer, with the way forward. */
export function StageNotice({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const { tab } = useParams();

  if (customer.stage === 'invite_pending') return <InvitationNotice customer={customer} />;
  if (customer.stage === 'installing')
    return (
      <Notice type="info" title={t('install.in-progress')} text={t('install.in-progress-text')}>
        <Gated gate="editCustomers">
          <LinkButton
            type="primary"
            to={customerLinks.installation(customer.id, customer.install_step)}
          >
            {t('install.resume-installation')}
          </LinkButton>
        </Gated>
      </Notice>
    );
  if (customer.access !== 'restricted' || tab === 'access') return null;
  return (
    <Notice type="warning" title={t('customer.restricted-access')} text={t('access.no-consent')}>
      <LinkButton to={customerLinks.customer(customer.id, 'access')}>
        {t('access.review')}
      </LinkButton>
    </Notice>
  );
}
