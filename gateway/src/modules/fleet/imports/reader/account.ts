import type { Language } from '@portal/shared-contracts/i18n';
import type { ImportOptions } from '@portal/shared-contracts/imports';
import { cleanEmail } from '@portal/shared-contracts/rules';
import { comparable } from '../../devices/rules';
import { Draft } from './draft';
import type { Matches } from './matches';
import type { Row } from './rows';
import type { Stored, StoredContact, StoredCustomer, StoredDevice, StoredSite } from './stored';

/** What every step of planning needs. */
export interface Planning {
  options: ImportOptions;
  matches: Matches;
  language: Language;
  /** The user's own. */
  timeZone: string;
  defaultSiteName: string;
}

export class SiteDraft extends Draft<StoredSite> {
  /** A new site that only a row names whose differences aren't stored is never made. */
  isNeeded = false;
}

/** A customer with everything of theirs, stored or new, and the rows that are about them. */
export class Account extends Draft<StoredCustomer> {
  readonly rows: Row[] = [];
  /** By email. */
  readonly contacts = new Map<string, Draft<StoredContact>>();
  /** By comparable name. */
  readonly sites = new Map<string, SiteDraft>();
  readonly storedDevices: StoredDevice[] = [];
  readonly technicianIds = new Set<string>();

  /** As a file would give it, although it may have been stored under older rules. */
  get storedEmail(): string | undefined {
    return this.stored && cleanEmail(this.stored.email);
  }

  get name(): string {
    return this.get('name') ?? '';
  }
}

export function storedAccounts(stored: Stored): Account[] {
  const accounts = new Map(stored.customers.map((each) => [each.id, new Account(each)]));
  for (const contact of stored.contacts)
    accounts.get(contact.customerId)?.contacts.set(cleanEmail(contact.email), new Draft(contact));
  for (const site of stored.sites)
    accounts.get(site.customerId)?.sites.set(comparable(site.name), new SiteDraft(site));
  for (const device of stored.devices) accounts.get(device.customerId)?.storedDevices.push(device);
  for (const { customerId, userId } of stored.assignments)
    accounts.get(customerId)?.technicianIds.add(userId);
  return [...accounts.values()];
}
