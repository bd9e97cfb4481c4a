import type { InstallStep } from '@portal/shared-contracts/customers';
import { LANGUAGE_NAMES } from '@portal/shared-contracts/i18n';
import { ACTIVATION_LINK_HOURS, formatPhone } from '@portal/shared-contracts/rules';
import { customerLinks } from '@portal/shared-contracts/routes';
import { Link, LinkButton, useFormat, useToast } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { Columns, Details, Gated, Section, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { addressOf } from '../customer/address';
import { OnlineCount } from '../customer/figures';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { Notice } from '../customer/Notice';
import { LicenseOffer } from '../licenses/LicenseOffer';
import { useT } from '../locales';
import styles from './wizard.module.css';

/** What would surprise the customer, if anything. Only a missing site stops the installation. */
function Warning({ customer: { sites, cameras, cameras_online } }: CustomerProps): ReactNode {
  const t = useT();
  const silent = cameras - (cameras_online ?? cameras);
  if (sites === 0)
    return <Notice type="warning" title={t('site.empty')} text={t('install.no-site')} />;
  if (cameras === 0)
    return <Notice type="warning" title={t('install.no-cameras')} text={t('install.can-finish')} />;
  if (silent === 0) return null;
  return (
    <Notice
      type="warning"
      title={t('install.silent-cameras', { count: silent })}
      text={t('install.can-finish')}
    />
  );
}

export function ReviewStep({ customer }: CustomerProps): ReactNode {
  const t = useT();
  const format = useFormat();
  const toast = useToast();
  const write = useWrite();
  const { id, email, phone } = customer;
  const change = (step: InstallStep): ReactNode => (
    <Link to={customerLinks.installation(id, step)}>{t('ui.edit')}</Link>
  );
  const cameras = <OnlineCount total={customer.cameras} online={customer.cameras_online} />;

  return (
    <>
      <Warning customer={customer} />
      <Columns>
        <Section title={t('install.step.account')} actions={change('account')}>
          <Details
            items={[
              [t('account.name'), customer.name],
              [t('customer.contact'), customer.contact_name],
              [t('field.email'), email],
              [t('field.phone'), phone && formatPhone(phone)],
              [t('site.address'), addressOf(customer)],
              [t('account.language'), LANGUAGE_NAMES[customer.lang]],
            ]}
          />
        </Section>
        <Section title={t('install.system')} actions={change('sites')}>
          <Details
            items={[
              [t('customer.sites'), format.number(customer.sites)],
              [t('install.recorders'), format.number(customer.recorders)],
              [t('customer.cameras'), cameras],
              [t('install.other-devices'), format.number(customer.other_devices)],
            ]}
          />
        </Section>
      </Columns>
      {customer.cameras > 0 && (
        <Gated gate="assignLicenses">
          <LicenseOffer customerId={id} />
        </Gated>
      )}
      <Section
        title={t('install.hand-over')}
        description={t('install.hand-over-text', { email, hours: ACTIVATION_LINK_HOURS })}
      >
        {/* The customer's new stage then takes the page on to their details. */}
        <Form
          onSubmit={() =>
            write('POST /cf/v1/dealer-management/customers/{id}/installation/complete', {
              params: { id },
            })
          }
          onDone={() => toast.success(t('invitation.resent', { email }))}
        >
          <div className={styles.footer}>
            <LinkButton to={customerLinks.installation(id, 'cameras')}>{t('ui.back')}</LinkButton>
            <SubmitButton disabled={customer.sites === 0}>
              {t('customer.installation-complete')}
            </SubmitButton>
          </div>
        </Form>
      </Section>
    </>
  );
}
