import type { SupportContact } from '@portal/shared-contracts/profile';
import { formatPhone } from '@portal/shared-contracts/rules';
import { useCan, useToast } from '@portal/shared-ui/core';
import { phoneRule } from '@portal/shared-ui/fields';
import { Field, FieldRow, Form, Input, SubmitButton, useForm } from '@portal/shared-ui/form';
import {
  ContactLinks,
  Loaded,
  Muted,
  Section,
  TwoLines,
  useEdit,
  useRead,
  useWrite,
} from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { EmailField, NameFields } from '../fields/PersonFields';
import { useT } from '../locales/other-pages';

const withFormattedPhone = (contact: SupportContact): SupportContact => ({
  ...contact,
  support_phone: formatPhone(contact.support_phone),
});

function ContactForm({ contact }: { contact: SupportContact }): ReactNode {
  const t = useT();
  const toast = useToast();
  const write = useWrite();
  const [form] = useForm<SupportContact>();
  const edit = useEdit(contact, { form, toValues: withFormattedPhone });
  return (
    <Form<SupportContact>
      form={form}
      initialValues={edit.initialValues}
      onSubmit={(body) =>
        edit.save(body, (original) =>
          write('PUT /cf/v1/dealer-management/tpp_config', { body: { ...body, original } }),
        )
      }
      onDone={() => toast.success(t('common.success'))}
    >
      <NameFields first="support_first_name" last="support_last_name" />
      <FieldRow>
        <EmailField name="support_email" />
        <Field
          name="support_phone"
          label={t('contact.phone')}
          rules={[phoneRule(t('validation.phone'))]}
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
