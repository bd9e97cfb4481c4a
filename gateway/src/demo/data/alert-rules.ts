import type { RuleInput, RuleStep } from '@portal/shared-contracts/alert-rules';
import { DateTime } from 'luxon';
import { rotas, rotaSwaps } from '../../modules/monitoring/rotas/tables';
import { alertRules } from '../../modules/monitoring/rules/tables';
import { demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoStep } from '../step';

const TIME_ZONE = 'America/Los_Angeles';
const ON_CALL = demoId('rota on call');

const OFFICE_HOURS = {
  weekdays: [1, 2, 3, 4, 5],
  start_time: '08:00',
  end_time: '18:00',
  timezone: TIME_ZONE,
};

const step = (fields: Partial<RuleStep>): RuleStep => ({
  after_minutes: 0,
  user_ids: [],
  rota_ids: [],
  groups: [],
  channel_ids: [],
  methods: ['mail'],
  ...fields,
});

const rule = (dealerId: string, name: string, fields: Partial<RuleInput>) => ({
  id: demoId(`rule ${dealerId} ${name}`),
  dealerId,
  definition: {
    name: `${name} (demo)`,
    enabled: false,
    severities: [],
    types: [],
    customer_ids: [],
    site_ids: [],
    hours: null,
    steps: [step({ groups: ['admins'] })],
    repeat_minutes: null,
    ...fields,
  },
});

/** The rules are switched off, so that the demo starts with the default mail. The preview shows them at work. */
export const demoAlertRules: DemoStep = {
  name: 'alert-rules',
  async run({ db, now }) {
    const monday = DateTime.fromJSDate(now, { zone: TIME_ZONE }).startOf('week');
    const rota = (id: string, name: string, userIds: string[], dealerId = MAIN_DEALER.id) => ({
      id,
      dealerId,
      name: `${name} (demo)`,
      timezone: TIME_ZONE,
      firstDay: monday.minus({ weeks: 4 }).toFormat('yyyy-MM-dd'),
      handoverTime: '08:00',
      userIds,
    });
    const people = (...usernames: string[]) => usernames.map((name) => demoUserId(name));
    await db
      .insert(rotas)
      .values([
        rota(ON_CALL, 'On call', people('tech', 'aiko', 'diego', 'mei')),
        rota(demoId('rota backup'), 'Second line', people('admin', 'priya')),
        rota(demoId('rota other'), 'On call', [demoUserId('admin', OTHER_DEALER)], OTHER_DEALER.id),
      ]);
    await db.insert(rotaSwaps).values({
      id: demoId('swap'),
      dealerId: MAIN_DEALER.id,
      rotaId: ON_CALL,
      userId: demoUserId('noah'),
      startsAt: monday.plus({ days: 11, hours: 18 }).toJSDate(),
      endsAt: monday.plus({ days: 14, hours: 8 }).toJSDate(),
    });

    await db.insert(alertRules).values([
      rule(MAIN_DEALER.id, 'A site is down at night', {
        severities: ['critical'],
        hours: { ...OFFICE_HOURS, applies: 'outside' },
        steps: [
          step({ rota_ids: [ON_CALL], methods: ['sms', 'push'] }),
          step({ after_minutes: 10, groups: ['admins'], methods: ['sms', 'mail'] }),
        ],
        repeat_minutes: 20,
      }),
      rule(MAIN_DEALER.id, 'Working hours', {
        severities: ['critical', 'major'],
        hours: { ...OFFICE_HOURS, applies: 'inside' },
        steps: [step({ groups: ['technicians'] }), step({ after_minutes: 30, groups: ['admins'] })],
      }),
      rule(OTHER_DEALER.id, 'Critical alerts', { severities: ['critical'] }),
    ]);
  },
};
