import { customers, sites } from '../../modules/customers/tables';
import { devices } from '../../modules/fleet/devices/tables';
import { technicianCustomers } from '../../modules/identity/profile/tables';
import { insertAll } from '../../platform/database/queries';
import { DEMO_TECHNICIANS, demoUserId, MAIN_DEALER, OTHER_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoContext, DemoStep } from '../step';
import { equipSite } from './devices';
import {
  FIRST_NAMES,
  LAST_NAMES,
  MAIN_CUSTOMERS,
  OTHER_CUSTOMERS,
  PLAINS_TOWNS,
  SITE_NAMES,
  STREETS,
  WESTERN_TOWNS,
} from './names';
import type { Town } from './names';

type Customer = typeof customers.$inferInsert & { id: string };
type Site = typeof sites.$inferSelect;

/** One customer shows that names, sites and phone numbers needn't be American. */
const CHINESE_CONTACT = {
  contactName: '王丽华',
  email: 'lihua@huamei.example',
  phone: '+86 138 0013 8000',
  lang: 'zh-CN',
} as const;
const CHINESE_SITE_NAMES = ['总店', '仓库', '北区分店', '市中心店'];

function standing(index: number): Pick<Customer, 'stage' | 'access'> {
  if (index % 13 === 5) return { stage: 'installing', access: 'full' };
  if (index % 13 === 8) return { stage: 'invite_pending', access: 'full' };
  if (index % 10 === 7) return { stage: 'complete', access: 'restricted' };
  return { stage: 'complete', access: index % 4 === 0 ? 'full' : 'health' };
}

function inventCustomer(
  { random, daysAgo }: DemoContext,
  dealerId: string,
  name: string,
  index: number,
  town: Town,
): Customer {
  const firstName = random.pick(FIRST_NAMES);
  const { stage, access } = standing(index);
  return {
    id: demoId(name),
    dealerId,
    name,
    contactName: `${firstName} ${random.pick(LAST_NAMES)}`,
    email: `${firstName}@${name.split(/\W+/).slice(0, 2).join('')}.example`.toLowerCase(),
    phone: index % 11 === 3 ? null : `${town.areaCode}55501${random.between(10, 99)}`,
    street: `${random.between(12, 980)} ${random.pick(STREETS)}`,
    city: town.city,
    zip: town.zip,
    state: town.state,
    country: 'US',
    lang: 'en-US',
    stage,
    access,
    monitoringConsent: stage === 'complete' && access !== 'restricted',
    createdAt: daysAgo(stage === 'complete' ? random.between(60, 760) : random.between(2, 20)),
    ...(/\p{Script=Han}/u.test(name) && CHINESE_CONTACT),
  };
}

function inventSites({ random }: DemoContext, customer: Customer, town: Town): Site[] {
  const names = customer.lang === 'zh-CN' ? CHINESE_SITE_NAMES : SITE_NAMES;
  return names.slice(0, customer.stage === 'complete' ? random.between(1, 4) : 1).map((name) => ({
    id: demoId(`${customer.name} ${name}`),
    dealerId: customer.dealerId,
    customerId: customer.id,
    name,
    address: `${random.between(12, 980)} ${random.pick(STREETS)}, ${town.city}, ${town.state} ${town.zip}`,
    timezone: town.timezone,
    notes: '',
    createdAt: customer.createdAt,
    removedAt: null,
  }));
}

async function seedFleet(
  context: DemoContext,
  dealerId: string,
  names: string[],
  towns: Town[],
): Promise<void> {
  const accounts = names.map((name, index) => {
    const town = context.random.pick(towns);
    const customer = inventCustomer(context, dealerId, name, index, town);
    return { customer, sites: inventSites(context, customer, town) };
  });
  const allSites = accounts.flatMap((account) => account.sites);

  await insertAll(
    context.db,
    customers,
    accounts.map((account) => account.customer),
  );
  await insertAll(context.db, sites, allSites);
  await insertAll(
    context.db,
    devices,
    allSites.flatMap((site, index) => equipSite(context, site, index)),
  );
}

export const demoFleet: DemoStep = {
  name: 'fleet',
  async run(context) {
    await seedFleet(context, MAIN_DEALER.id, MAIN_CUSTOMERS, WESTERN_TOWNS);
    await seedFleet(context, OTHER_DEALER.id, OTHER_CUSTOMERS, PLAINS_TOWNS);

    const assignments = DEMO_TECHNICIANS.flatMap((username, turn) =>
      MAIN_CUSTOMERS.filter((_, index) => index % 5 === turn % 5).map((name) => ({
        dealerId: MAIN_DEALER.id,
        userId: demoUserId(username),
        customerId: demoId(name),
      })),
    );
    await insertAll(context.db, technicianCustomers, assignments);
  },
};
