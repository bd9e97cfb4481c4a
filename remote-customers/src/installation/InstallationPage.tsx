import { INSTALL_STEPS } from '@portal/shared-contracts/customers';
import type { InstallStep } from '@portal/shared-contracts/customers';
import { customerLinks } from '@portal/shared-contracts/routes';
import { LinkButton, Navigate, NotFound, useNavigate, useParams } from '@portal/shared-ui/core';
import { Muted, Page, useWrite } from '@portal/shared-ui/page';
import { useEffect, useEffectEvent } from 'react';
import type { ReactNode } from 'react';
import { ConnectSites } from '../agent/ConnectSites';
import { StageBadge } from '../customer/badges';
import { ConfirmButton } from '../customer/ConfirmButton';
import { LoadedCustomer } from '../customer/LoadedCustomer';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { Notice } from '../customer/Notice';
import { CustomerDevices } from '../devices/CustomerDevices';
import { useT } from '../locales';
import { CustomerSites } from '../sites/CustomerSites';
import { AccountStep } from './AccountStep';
import { ReviewStep } from './ReviewStep';
import { Steps } from './Steps';
import styles from './wizard.module.css';

interface StepProps extends CustomerProps {
  step: InstallStep;
}

/** Kept at the gateway, so that a colleague or another device resumes at the same step. */
function useBookmark({ customer, step }: StepProps): void {
  const write = useWrite();
  const remember = useEffectEvent((visited: InstallStep) => {
    // Losing the bookmark loses no work, so it isn't worth interrupting anyone.
    write('PUT /cf/v1/dealer-management/customers/{id}/installation', {
      params: { id: customer.id },
      body: { step: visited },
    }).catch(() => undefined);
  });
  useEffect(() => remember(step), [step]);
}

function StepContent({ customer, step }: StepProps): ReactNode {
  const t = useT();
  if (step === 'account') return <AccountStep customer={customer} />;
  if (step === 'review') return <ReviewStep customer={customer} />;

  const neighbour = (offset: number): string =>
    customerLinks.installation(
      customer.id,
      INSTALL_STEPS[INSTALL_STEPS.indexOf(step) + offset] ?? step,
    );
  return (
    <>
      <div>
        <h2>{t(`install.step.${step}`)}</h2>
        <Muted>{t(`install.hint.${step}`)}</Muted>
      </div>
      {step === 'bridges' && <ConnectSites customer={customer} />}
      {step === 'sites' ? (
        <CustomerSites customer={customer} />
      ) : (
        <CustomerDevices
          key={step}
          customerId={customer.id}
          kinds={step === 'bridges' ? ['bridge', 'nvr'] : ['camera', 'encoder', 'iot']}
        />
      )}
      <div className={styles.pinned}>
        <LinkButton to={neighbour(-1)}>{t('ui.back')}</LinkButton>
        <LinkButton type="primary" to={neighbour(1)}>
          {t('install.continue')}
        </LinkButton>
      </div>
    </>
  );
}

function Installation({ customer, step }: StepProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const navigate = useNavigate();
  const { id, name, cameras, recorders, other_devices } = customer;
  useBookmark({ customer, step });

  const discard = cameras + recorders + other_devices === 0 && (
    <ConfirmButton
      label={t('install.discard')}
      consequence={t('install.discard-text', { name })}
      action={() => write('DELETE /cf/v1/dealer-management/customers/{id}', { params: { id } })}
      onDone={() => void navigate(customerLinks.customers(), { replace: true })}
    />
  );
  return (
    <Page
      title={name}
      badge={<StageBadge stage={customer.stage} />}
      description={t('install.description')}
      back={{ to: customerLinks.customers(), label: t('list.title') }}
      actions={discard}
    >
      <Steps current={step} customer={customer} />
      {customer.full_access.state === 'expired' && (
        <Notice type="warning" title={t('access.state.expired')} text={t('install.expired')} />
      )}
      <StepContent customer={customer} step={step} />
    </Page>
  );
}

export default function InstallationPage(): ReactNode {
  const params = useParams();
  const step = INSTALL_STEPS.find((known) => known === params.step);
  if (!step) return <NotFound />;
  return (
    <LoadedCustomer>
      {(customer) =>
        customer.stage === 'installing' ? (
          <Installation customer={customer} step={step} />
        ) : (
          <Navigate replace to={customerLinks.customer(customer.id)} />
        )
      }
    </LoadedCustomer>
  );
}
