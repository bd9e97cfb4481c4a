import type { SupportContact } from '@portal/shared-contracts/profile';
import { formatPhone, isPhone } from '@portal/shared-contracts/rules';
import { useCan, useToast } from '@portal/shared-ui/core';
import { Field, FieldRow, Form, Input, satisfying, SubmitButton } from '@portal/shared-ui/form';
import {
  ContactLinks,
  Loaded,
  Muted,
  Section,
  TwoLines,
  useRead,
  useWrite,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { EmailField, NameFields } from '../fields/PersonFields';
import { useT } from '../locales';

function ContactForm({ contact }: { contact: SupportContact }): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  return (
    <Form<SupportContact>
      initialValues={{ ...contact, support_phone: formatPhone(contact.support_phone) }}
      onSubmit={(body) => write('PUT /cf/v1/dealer-management/tpp_config', { body })}
      onDone={() => toast.success(t('common.success'))}
    >
      <NameFields first="support_first_name" last="support_last_name" />
      <FieldRow>
        <EmailField name="support_email" />
        <Field
          name="support_phone"
          label={t('contact.phone')}
          rules={[satisfying(isPhone, t('validation.phone'))]}
        >
          <Input type="tel" autoComplete="off" />
        </Field>
      </FieldRow>
      <SubmitButton>{t('ui.save')}</SubmitButton>
    </Form>
  );
}

function ContactCard({ contact }: { contact: SupportContact }): ReactNode {
  return (
    <>
      <TwoLines
        detail={<ContactLinks email={contact.support_email} phone={contact.support_phone} />}
      >
        {`${contact.support_first_name} ${contact.support_last_name}`}
      </TwoLines>
      <Muted>{useT()('profile.admin-only')}</Muted>
    </>
  );
}

export function SupportContactSection(): ReactNode {
  const t = useT();
  const Contact = useCan('admin') ? ContactForm : ContactCard;
  const read = useRead('GET /cf/v1/dealer-management/tpp_config', {}, { live: ['account'] });
  return (
    <Section title={t('contact.title')} description={t('contact.hint')}>
      <Loaded read={read}>{(contact) => <Contact contact={contact} />}</Loaded>
    </Section>
  );
}
