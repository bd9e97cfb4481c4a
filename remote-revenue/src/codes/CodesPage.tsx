import { CODE_DURATION_LABELS, CODE_STATUS_LABELS } from '@portal/shared-contracts/revenue';
import type { PromotionCode } from '@portal/shared-contracts/revenue';
import { revenueLinks } from '@portal/shared-contracts/routes';
import { Button, Link, LinkButton, onDemand, useFormat, useLabels } from '@portal/shared-ui/core';
import { DataList } from '@portal/shared-ui/list';
import { Badge, TwoLines } from '@portal/shared-ui/page';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { RevenuePage } from '../account/RevenuePage';
import { useT } from '../locales';

const RemoveCodeDialog = onDemand(() => import('./RemoveCodeDialog'));

export default function CodesPage(): ReactNode {
  const t = useT();
  const { day, money, number, percent } = useFormat();
  const statuses = useLabels(CODE_STATUS_LABELS);
  const durations = useLabels(CODE_DURATION_LABELS);
  const [removing, setRemoving] = useState<PromotionCode>();

  return (
    <RevenuePage
      title={t('codes.title')}
      description={t('codes.description')}
      actions={
        <LinkButton type="primary" icon={<Plus />} to={revenueLinks.newPromotionCode()}>
          {t('create.title')}
        </LinkButton>
      }
    >
      <DataList
        operation="GET /cf/v1/dealer-management/promotion_codes"
        label={t('codes.title')}
        searchLabel={t('codes.search')}
        defaultSort="-created_at"
        live={['revenue']}
        filters={[
          { kind: 'choice', name: 'status', label: t('column.status'), options: statuses.options },
        ]}
        columns={[
          { title: t('column.code'), sort: 'code', render: ({ code }) => <strong>{code}</strong> },
          {
            title: t('amount.discount'),
            summary: true,
            render: ({ amount_off, percent_off, duration, months }) => (
              <TwoLines
                detail={months ? t('code.months', { count: months }) : durations.of(duration)}
              >
                {t('code.off', {
                  value: amount_off ? money(amount_off) : percent((percent_off ?? 0) / 100),
                })}
              </TwoLines>
            ),
          },
          {
            title: t('code.expires'),
            noWrap: true,
            render: ({ expires_on }) => expires_on && day(expires_on),
          },
          {
            title: t('code.uses'),
            summary: true,
            numeric: true,
            render: ({ id, uses, reserved, max_redemptions: cap }) => {
              const text = cap ? `${number(uses)} / ${number(cap)}` : number(uses);
              return (
                <TwoLines detail={reserved > 0 && t('code.reserved', { count: reserved })}>
                  {uses > 0 ? (
                    <Link to={revenueLinks.subscriptionPlans({ codeId: id })}>{text}</Link>
                  ) : (
                    text
                  )}
                </TwoLines>
              );
            },
          },
          { title: t('code.cost'), numeric: true, render: ({ cost }) => money(cost) },
          {
            title: t('column.status'),
            main: true,
            render: ({ status }) => (
              <Badge tone={status === 'active' ? 'good' : 'neutral'}>{statuses.of(status)}</Badge>
            ),
          },
          {
            title: t('ui.actions'),
            actions: true,
            render: (code) =>
              code.status !== 'archived' && (
                <Button type="link" size="small" danger onClick={() => setRemoving(code)}>
                  {t(code.uses + code.reserved > 0 ? 'code.archive' : 'ui.delete')}
                </Button>
              ),
          },
        ]}
        empty={{ title: t('codes.empty'), description: t('codes.empty-hint') }}
      />
      {removing && <RemoveCodeDialog code={removing} onClose={() => setRemoving(undefined)} />}
    </RevenuePage>
  );
}
