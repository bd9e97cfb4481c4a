import { DELIVERY_KIND_LABELS } from '@portal/shared-contracts/integrations';
import type { ContactMethod } from '@portal/shared-contracts/integrations';
import { useLabels } from '@portal/shared-ui/core';
import { Loaded, Section, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { TestButton } from '../delivery-parts';
import styles from './ContactMethodsSection.module.css';
import { PushMethod } from './PushMethod';
import { SmsMethod } from './SmsMethod';
import { useWording } from './wording';

interface MethodProps {
  method: ContactMethod;
  isSetUp: boolean;
  children: ReactNode;
}

function Method({ method, isSetUp, children }: MethodProps): ReactNode {
  const write = useWrite();
  const name = useLabels(DELIVERY_KIND_LABELS).of(method);
  const test = () =>
    write('POST /cf/v1/dealer-management/contact_methods/test', { body: { method } });
  return (
    <div role="group" aria-label={name} className={styles.method}>
      <div className={styles.heading}>
        {name}
        {isSetUp && <TestButton inRow send={test} />}
      </div>
      {children}
    </div>
  );
}

export function ContactMethodsSection(): ReactNode {
  const w = useWording();
  return (
    <Section title={w('title')} description={w('description')}>
      <Loaded read={useRead('GET /cf/v1/dealer-management/contact_methods', {})}>
        {({ email, sms, push }) => (
          <Stack>
            <Method method="mail" isSetUp>
              {email}
            </Method>
            <Method method="sms" isSetUp={sms.is_available && sms.number !== null}>
              <SmsMethod {...sms} />
            </Method>
            <Method method="push" isSetUp={push.browsers.length > 0}>
              <PushMethod {...push} />
            </Method>
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
