import { ACCESS_LABELS, INSTALLER_ACCESS_DAYS } from '@portal/shared-contracts/customers';
import type { FullAccessState } from '@portal/shared-contracts/customers';
import { customerLinks } from '@portal/shared-contracts/routes';
import { useFormat, useHost, useLabels, useNavigate, useStore } from '@portal/shared-ui/core';
import {
  ActionButton,
  Badge,
  Countdown,
  Gated,
  Row,
  Section,
  useWrite,
} from '@portal/shared-ui/page';
import type { Tone } from '@portal/shared-ui/page';
import { LogIn } from 'lucide-react';
import type { ReactNode } from 'react';
import { ConfirmButton } from '../customer/ConfirmButton';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { useT } from '../locales';
import { RequestButtons } from './request-buttons';

const TONES: Record<FullAccessState, Tone> = {
  none: 'neutral',
  installer: 'info',
  granted: 'good',
  expired: 'warn',
  revoked: 'neutral',
};

function Standing({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const { state, expires_at: until } = customer.full_access;
  const time = until ? format.dateTime(until) : '';

  if (state === 'expired') {
    const isActive = customer.stage === 'complete';
    return <p>{t(isActive ? 'access.expired-text' : 'access.installer-expired', { time })}</p>;
  }
  if (customer.access !== 'full') return <p>{t('access.none-text')}</p>;
  if (!until) return <p>{t('access.permanent-text')}</p>;
  return (
    <div>
      <h3>
        {t('access.time-left')} <Countdown until={until} />
      </h3>
      <p>
        {state === 'installer'
          ? t('access.installer-text', { time, days: INSTALLER_ACCESS_DAYS })
          : t('access.timed-text', { time })}
      </p>
    </div>
  );
}

function EnterButton({ customer: { id } }: CustomerProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();
  const { session } = useHost();
  if (useStore(session.enteredCustomerId) === id) return null;

  async function enter(): Promise<void> {
    const { token, secret } = await write(
      'POST /cf/v1/dealer-management/customers/{id}/access/session',
      { params: { id } },
    );
    session.enterCustomer({ token, secret, customerId: id });
    await navigate(customerLinks.customer(id, 'devices'));
  }

  return (
    <Gated gate="editDevices">
      <ActionButton type="primary" icon={<LogIn />} action={enter}>
        {t('access.enter')}
      </ActionButton>
    </Gated>
  );
}

export function FullAccess({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const write = useWrite();
  const { id, email } = customer;
  const { state, expires_at, requested_at } = customer.full_access;
  const isFull = customer.access === 'full';
  const isPermanent = state === 'granted' && !expires_at;

  return (
    <Section
      title={useLabels(ACCESS_LABELS).of('full')}
      actions={
        <>
          {!(requested_at && state === 'none') && (
            <Badge tone={TONES[state]}>
              {t(`access.state.${isPermanent ? 'permanent' : state}`)}
            </Badge>
          )}
          {requested_at && <Badge tone="warn">{t('customer.request-pending')}</Badge>}
        </>
      }
    >
      <Standing customer={customer} />
      {requested_at && (
        <p>{t('access.requested-text', { email, time: format.dateTime(requested_at) })}</p>
      )}
      <Row>
        {isFull && <EnterButton customer={customer} />}
        {customer.stage === 'complete' && !isPermanent && (
          <Gated gate="editCustomers">
            <RequestButtons customer={customer} type={isFull ? 'default' : 'primary'}>
              {t(isFull ? 'access.request-more' : 'access.request')}
            </RequestButtons>
          </Gated>
        )}
        {state === 'granted' && (
          <Gated gate="editCustomers">
            <ConfirmButton
              label={t('access.revoke')}
              consequence={t('access.revoke-text')}
              button={{ danger: true }}
              action={() =>
                write('DELETE /cf/v1/dealer-management/customers/{id}/access', { params: { id } })
              }
            />
          </Gated>
        )}
      </Row>
    </Section>
  );
}
