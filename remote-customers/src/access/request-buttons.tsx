import { ActionButton, Gated, useWrite } from '@portal/shared-ui/page';
import type { ComponentProps, ReactNode } from 'react';
import type { CustomerProps } from '../customer/LoadedCustomer';
import { useT } from '../locales';

type RequestProps = CustomerProps & Pick<ComponentProps<typeof ActionButton>, 'type' | 'children'>;

/** Asks for full admin access. While that is pending, it offers to resend or cancel. */
export function RequestButtons({ customer, type, children }: RequestProps): ReactNode {
  const t = useT();
  const write = useWrite();
  const { id, email, full_access } = customer;
  const isPending = full_access.requested_at !== null;

  return (
    <>
      <ActionButton
        type={type}
        success={t('access.request-sent', { email })}
        action={() =>
          write('POST /cf/v1/dealer-management/customers/{id}/access/request', { params: { id } })
        }
      >
        {isPending ? t('access.resend') : children}
      </ActionButton>
      {isPending && (
        <ActionButton
          action={() =>
            write('DELETE /cf/v1/dealer-management/customers/{id}/access/request', {
              params: { id },
            })
          }
        >
          {t('access.cancel-request')}
        </ActionButton>
      )}
    </>
  );
}

export function ConsentButton({ customer: { id, email } }: CustomerProps): ReactNode {
  const t = useT();
  const write = useWrite();
  return (
    <Gated gate="editCustomers">
      <ActionButton
        success={t('access.request-sent', { email })}
        action={() =>
          write('POST /cf/v1/dealer-management/customers/{id}/access/consent_request', {
            params: { id },
          })
        }
      >
        {t('access.ask-consent')}
      </ActionButton>
    </Gated>
  );
}
