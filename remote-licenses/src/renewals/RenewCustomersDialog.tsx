import type { RenewalPeriod, RenewalPlan } from '@portal/shared-contracts/renewals';
import { licenseLinks } from '@portal/shared-contracts/routes';
import { MAX_REFERENCE_NUMBER_LENGTH, orderTotalProblem } from '@portal/shared-contracts/rules';
import {
  Alert,
  LinkButton,
  useErrorMessage,
  useFormat,
  useNavigate,
  useToast,
} from '@portal/shared-ui/core';
import { FormDialog } from '@portal/shared-ui/dialog';
import { Field, Input } from '@portal/shared-ui/form';
import { Loaded, Stack, useRead, useWrite } from '@portal/shared-ui/page';
import type { ReactNode } from 'react';
import { Grid } from '../parts/Grid';
import { useLicenseName } from '../parts/use-license-name';
import { useSalesT } from '../sales-locales';
import { useGoToPayment } from '../store/use-go-to-payment';

const tally = (plan: RenewalPlan | undefined, part: 'from_pool' | 'to_buy'): number =>
  plan?.lines.reduce((sum, line) => sum + line[part], 0) ?? 0;

function Plan({ plan }: { plan: RenewalPlan }): ReactNode {
  const t = useSalesT();
  const { money, number } = useFormat();
  const nameOf = useLicenseName();
  const { customers, lines, to_pay, on_order, left } = plan;
  const problem = orderTotalProblem(to_pay);
  const purchase = {
    pool: tally(plan, 'from_pool'),
    buy: tally(plan, 'to_buy'),
    amount: money(to_pay),
  };

  return (
    <>
      {lines.length === 0 ? (
        <strong role="status">{t('pass.nothing')}</strong>
      ) : (
        <>
          <Grid
            numeric
            scrolls
            label={t('customer')}
            headings={[`${t('customer')} (${t('licenses')})`, t('cost'), t('margin')]}
            rows={customers.map(({ id, name, licenses, cost, margin }) => ({
              key: id,
              cells: [`${name} (${number(licenses)})`, money(cost), money(margin)],
            }))}
          />
          <Grid
            numeric
            label={t('licenses')}
            headings={[t('license'), t('pass.from-pool'), t('pass.to-buy'), t('pass.to-pay')]}
            rows={lines.map((line) => ({
              key: line.sku,
              cells: [
                nameOf(line),
                number(line.from_pool),
                number(line.to_buy),
                money(line.amount),
              ],
            }))}
          />
          <strong role="status">
            {t(to_pay > 0 ? 'pass.buying' : 'pass.pool-only', purchase)}
          </strong>
        </>
      )}
      {on_order > 0 && (
        <Alert
          type="info"
          showIcon
          title={t('pass.on-order', { count: on_order })}
          action={
            <LinkButton size="small" to={licenseLinks.orders({ state: 'pending' })}>
              {t('pass.view-orders')}
            </LinkButton>
          }
        />
      )}
      {left > 0 && <Alert type="warning" showIcon title={t('pass.left', { count: left })} />}
      {problem && <Alert type="error" showIcon title={t(problem)} />}
    </>
  );
}

interface RenewCustomersDialogProps {
  /** Otherwise, all. */
  customerIds?: string[];
  period: RenewalPeriod;
  onClose: () => void;
}

export default function RenewCustomersDialog({
  customerIds,
  period,
  onClose,
}: RenewCustomersDialogProps): ReactNode {
  const t = useSalesT();
  const { money } = useFormat();
  const toast = useToast();
  const write = useWrite();
  const navigate = useNavigate();
  const goToPayment = useGoToPayment();
  const messageOf = useErrorMessage();
  const selection = { ...period, customer_ids: customerIds };
  const preview = useRead(
    'GET /cf/v1/dealer-management/customer_renewals/preview',
    { query: selection },
    { live: ['licenses'] },
  );
  const { to_pay = 0, fingerprint = '' } = preview.data ?? {};
  const count = tally(preview.data, 'from_pool') + tally(preview.data, 'to_buy');

  /** The order is stored by now, so if the provider doesn't answer, its page offers to pay again. */
  async function pay(id: string): Promise<void> {
    try {
      goToPayment(
        await write('POST /cf/v1/dealer-management/orders/{id}/payment', { params: { id } }),
      );
    } catch (error) {
      if (error !== undefined) toast.error(messageOf(error));
      await navigate(licenseLinks.order(id));
    }
  }

  return (
    <FormDialog
      width={640}
      title={t('pass.title')}
      submitLabel={t(to_pay > 0 ? 'pass.submit-and-pay' : 'pass.submit', {
        count,
        amount: money(to_pay),
      })}
      submitDisabled={count === 0 || !!orderTotalProblem(to_pay)}
      onClose={onClose}
      onSubmit={(remarks: { reference_number?: string }) =>
        write('POST /cf/v1/dealer-management/customer_renewals', {
          body: { ...selection, ...remarks, fingerprint },
        })
      }
      onDone={({ renewed, order_id }) => {
        if (renewed > 0) toast.success(t('pass.done', { count: renewed }));
        if (order_id) void pay(order_id);
      }}
    >
      <Stack>
        <p>{t('pass.text')}</p>
        <Loaded read={preview}>{(plan) => <Plan plan={plan} />}</Loaded>
        {to_pay > 0 && (
          <Field
            name="reference_number"
            label={t('pass.reference')}
            rules={[{ max: MAX_REFERENCE_NUMBER_LENGTH }]}
          >
            <Input autoComplete="off" />
          </Field>
        )}
      </Stack>
    </FormDialog>
  );
}
