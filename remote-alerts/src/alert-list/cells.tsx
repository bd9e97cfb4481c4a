import type { Alert } from '@portal/shared-contracts/alerts';
import { formatPhone, mailHref, phoneHref } from '@portal/shared-contracts/rules';
import { useIsNarrow } from '@portal/shared-ui/core';
import { ContactLinks, TwoLines } from '@portal/shared-ui/page';
import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../locales';
import { Duration } from '../parts/alert-values';
import styles from './columns.module.css';

export function AlertFacts({ alert }: { alert: Alert }): ReactNode {
  const t = useT();
  const { affected_devices: devices, flap_count: repeats } = alert;
  const facts = [
    devices > 1 && t('alert.affected-count', { count: devices }),
    repeats > 0 && t('alert.flap-count', { count: repeats }),
  ].filter(Boolean);
  return (
    <>
      <Duration alert={alert} />
      {facts.map((fact) => ` · ${fact}`)}
    </>
  );
}

/** In a table, two lines: the address is behind an icon, unless there is no phone number. */
export function CustomerContact({ customer }: Pick<Alert, 'customer'>): ReactNode {
  const { contact_name: name, email, phone } = customer;
  if (useIsNarrow())
    return <TwoLines detail={<ContactLinks email={email} phone={phone} />}>{name}</TwoLines>;

  const mail = { href: mailHref(email), title: email };
  return (
    <TwoLines
      detail={
        phone ? <a href={phoneHref(phone)}>{formatPhone(phone)}</a> : <a {...mail}>{email}</a>
      }
    >
      {phone && (
        <a {...mail} className={styles.mail} aria-label={email}>
          <Mail />
        </a>
      )}
      {name}
    </TwoLines>
  );
}
