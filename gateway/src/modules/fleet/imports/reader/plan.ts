import type { ImportTarget } from '@portal/shared-contracts/imports';
import { storedAccounts } from './account';
import type { Account, Planning } from './account';
import type { Draft } from './draft';
import { giveAllTo, groupByCustomer } from './group-rows';
import { planDevices } from './plan-devices';
import type { DeviceDraft } from './plan-devices';
import { checkEmails, planCustomer, technicianFinder } from './plan-people';
import { planPlaces } from './plan-places';
import { SitePlanner } from './plan-sites';
import type { Row } from './rows';
import type { Stored, StoredContact, StoredCustomer, StoredDevice, StoredSite } from './stored';

export interface Changes<Record> {
  added: Record[];
  changed: (Partial<Record> & { id: string })[];
}

interface Named {
  id: string;
  name: string;
}

/** All that an import writes. */
export interface Plan {
  customers: Changes<StoredCustomer>;
  contacts: Changes<StoredContact>;
  sites: Changes<StoredSite>;
  devices: Changes<StoredDevice>;
  managers: { customerId: string; siteId: string; contactId: string }[];
  assignments: Stored['assignments'];
  /** The customers for whom anything is written, with all their sites. */
  touched: (Named & { sites: Named[] })[];
}

/** The dealer's own records of a device, which need no access to it. */
const RECORD_COLUMNS = ['notes', 'address', 'warrantyUntil'];

const noChanges = <Record>(): Changes<Record> => ({ added: [], changed: [] });

/** A plan with a row in error is never stored, so the new records of one that is are complete. */
function collect<Record extends { id: string }>(
  into: Changes<Record>,
  draft: Draft<Record>,
  owner?: Partial<Record>,
): void {
  const record = { ...draft.changes, id: draft.id };
  if (!draft.stored) into.added.push({ ...record, ...owner } as Record);
  else if (draft.isChanged) into.changed.push(record);
}

export const sizeOf = ({
  customers,
  contacts,
  sites,
  devices,
  managers,
  assignments,
}: Plan): number =>
  [customers, contacts, sites, devices].reduce(
    (size, { added, changed }) => size + added.length + changed.length,
    managers.length + assignments.length,
  );

function requireFullAccess(account: Account, devices: DeviceDraft[]): void {
  if (!account.stored || account.stored.access === 'full') return;
  for (const { row, changes } of devices)
    if (Object.keys(changes).some((column) => !RECORD_COLUMNS.includes(column)))
      row?.flag('fleet:import.row.needs-full-access', 'customer', { name: account.name });
}

interface PlanInput {
  target: ImportTarget;
  rows: Row[];
  stored: Stored;
  takenEmails: string[];
}

/** Works out what the rows would store, and notes on each what stands in the way. */
export function planImport(
  { target, rows, stored, takenEmails }: PlanInput,
  planning: Planning,
): Plan {
  const plan: Plan = {
    customers: noChanges(),
    contacts: noChanges(),
    sites: noChanges(),
    devices: noChanges(),
    managers: [],
    assignments: [],
    touched: [],
  };
  const known = storedAccounts(stored);
  const accounts = target === 'book' ? groupByCustomer(rows, known) : known;
  if (target === 'customer') known.forEach((account) => giveAllTo(account, rows));
  const techniciansOf = technicianFinder(stored.technicians, planning);
  const managing = new Set(stored.managers.map(({ siteId, contactId }) => siteId + contactId));

  function planLinks(account: Account, row: Row, sites: SitePlanner): void {
    const customerId = account.id;
    for (const userId of techniciansOf(row)) {
      if (account.technicianIds.has(userId)) continue;
      account.technicianIds.add(userId);
      plan.assignments.push({ userId, customerId });
      row.adds = true;
    }
    const siteId = sites.namedBy(row)?.id;
    const contactId = account.contacts.get(row.values.contact_email ?? '')?.id;
    if (!siteId || !contactId || managing.has(siteId + contactId)) return;
    managing.add(siteId + contactId);
    plan.managers.push({ customerId, siteId, contactId });
    row.adds = true;
  }

  for (const account of accounts.filter((each) => each.rows.length > 0)) {
    const sizeBefore = sizeOf(plan);
    if (target === 'book') planCustomer(account, planning);
    const sites = new SitePlanner(account, planning);
    for (const row of account.rows) planLinks(account, row, sites);
    const devices = planDevices(account, planning);
    planPlaces(account, devices, sites);
    sites.fillTimeZones();
    requireFullAccess(account, devices);

    const customerId = account.id;
    collect(plan.customers, account);
    for (const contact of account.contacts.values())
      collect(plan.contacts, contact, { customerId });
    for (const site of account.sites.values())
      if (site.isNeeded) collect(plan.sites, site, { customerId });
    for (const device of devices) collect(plan.devices, device, { customerId });
    if (sizeOf(plan) === sizeBefore) continue;
    const named = [...account.sites.values()].map((site) => ({
      id: site.id,
      name: site.get('name') ?? '',
    }));
    plan.touched.push({ id: customerId, name: account.name, sites: named });
  }
  checkEmails(accounts, takenEmails);
  return plan;
}
