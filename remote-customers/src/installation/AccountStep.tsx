import type { CustomerAccount, CustomerDetail } from '@portal/shared-contracts/customers';
import { customerLinks } from '@portal/shared-contracts/routes';
import { useLanguage, useNavigate } from '@portal/shared-ui/core';
import { Form, SubmitButton } from '@portal/shared-ui/form';
import { Section, useEdit, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { AccountFields } from '../customer/AccountFields';
import { useT } from '../locales';
import styles from './wizard.module.css';

/** Without a customer, it creates one. */
export function AccountStep({ customer }: { customer?: CustomerDetail }): ReactNode {
  const t = useT();
  const write = useWrite();
  const edit = useEdit(customer);
  const navigate = useNavigate();
  const lang = useLanguage();

  return (
    <Section title={t('install.step.account')} description={t('install.hint.account')}>
      <div className={styles.form}>
        <Form<CustomerAccount, CustomerDetail>
          initialValues={edit.initialValues ?? { lang, priority: 'normal' }}
          onSubmit={(body) =>
            customer
              ? edit.save(body, (original) =>
                  write('PUT /cf/v1/dealer-management/customers/{id}', {
                    params: { id: customer.id },
                    body: { ...body, original },
                  }),
                )
              : write('POST /cf/v1/dealer-management/customers', { body })
          }
          // Back must not lead to a blank form, which would start a second customer.
          onDone={({ id }) =>
            void navigate(customerLinks.installation(id, 'sites'), { replace: !customer })
          }
        >
          <AccountFields />
          <SubmitButton>{t('install.save-continue')}</SubmitButton>
        </Form>
      </div>
    </Section>
  );
}
