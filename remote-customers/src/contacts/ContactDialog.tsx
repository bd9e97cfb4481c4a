import type { Contact, ContactInput } from '@portal/shared-contracts/customers';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, FieldRow, Input } from '@portal/shared-ui/form';
import { useEdit, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { useRules } from '../customer/use-rules';
import { useT } from '../locales';

interface ContactDialogProps {
  customerId: string;
  /** Without one, the dialog adds a contact. */
  contact?: Contact;
  onClose: () => void;
}

export default function ContactDialog({
  customerId,
  contact,
  onClose,
}: ContactDialogProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const edit = useEdit(contact);
  const rules = useRules();
  const optional = (label: string): string => t('field.optional', { label });

  return (
    <FormDialog<ContactInput>
      title={t(contact ? 'contact.edit' : 'contact.add')}
      submitLabel={t('ui.save')}
      initialValues={edit.initialValues}
      onClose={onClose}
      onSubmit={(body) =>
        contact
          ? edit.save(body, (original) =>
              write('PUT /cf/v1/dealer-management/contacts/{id}', {
                params: { id: contact.id },
                body: { ...body, original },
              }),
            )
          : write('POST /cf/v1/dealer-management/customers/{id}/contacts', {
              params: { id: customerId },
              body,
            })
      }
    >
      <FieldRow>
        <Field name="name" label={t('contact.name')} rules={rules.name}>
          <Input autoFocus autoComplete="off" />
        </Field>
        <Field name="job_title" label={optional(t('contact.job-title'))} rules={rules.text}>
          <Input autoComplete="off" />
        </Field>
      </FieldRow>
      <FieldRow>
        <Field name="email" label={t('field.email')} rules={rules.email}>
          <Input type="email" autoComplete="off" />
        </Field>
        <Field name="phone" label={optional(t('field.phone'))} rules={rules.phone}>
          <Input type="tel" autoComplete="off" />
        </Field>
      </FieldRow>
    </FormDialog>
  );
}
