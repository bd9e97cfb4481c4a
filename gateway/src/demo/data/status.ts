import { words } from '@portal/shared-contracts/i18n';
import { incidents } from '../../modules/partners/status/tables';
import type { DemoStep } from '../step';

const PAST = [
  {
    days: 12.3,
    lastedDays: 0.03,
    impact: 'degraded' as const,
    components: ['mail' as const],
    title: words('Email was delayed (demo)', '邮件延迟（演示）'),
    opening: words('Invitations and alerts are going out late.', '邀请和告警邮件发送延迟。'),
    closing: words(
      'The backlog has cleared, and no email was lost.',
      '积压已处理完毕，没有邮件丢失。',
    ),
  },
  {
    days: 47.6,
    lastedDays: 0.012,
    impact: 'outage' as const,
    components: ['gateway' as const, 'database' as const],
    title: words('The portal was unavailable (demo)', '门户无法访问（演示）'),
    opening: words('The database is moving to its standby.', '数据库正在切换到备用节点。'),
    closing: words('The portal is back. Recording was not affected.', '门户已恢复，录像未受影响。'),
  },
];

export const demoIncidents: DemoStep = {
  name: 'incidents',
  async run({ db, daysAgo }) {
    await db.insert(incidents).values(
      PAST.map(({ days, lastedDays, opening, closing, ...incident }) => {
        const [startedAt, resolvedAt] = [daysAgo(days), daysAgo(days - lastedDays)];
        const updates = [
          { at: resolvedAt.toISOString(), message: closing },
          { at: startedAt.toISOString(), message: opening },
        ];
        return { ...incident, startedAt, resolvedAt, updates };
      }),
    );
  },
};
