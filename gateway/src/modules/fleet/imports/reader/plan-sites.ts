import { FIELDS_OF } from '@portal/shared-contracts/imports';
import { comparable } from '../../devices/rules';
import { SiteDraft } from './account';
import type { Account, Planning } from './account';
import type { Feeds } from './draft';
import type { Row } from './rows';
import type { StoredSite } from './stored';

const DETAILS: Feeds<StoredSite> = {
  site_address: 'address',
  timezone: 'timezone',
  site_notes: 'notes',
};

export const isDeviceRow = (row: Row): boolean => row.has(...FIELDS_OF.devices);

/** Which of a customer's sites each of their rows is about. */
export class SitePlanner {
  private readonly named = new Map<Row, SiteDraft>();
  private readonly storedSites: SiteDraft[];
  private readonly placesDevices: boolean;

  constructor(
    private readonly account: Account,
    private readonly planning: Planning,
  ) {
    this.storedSites = [...account.sites.values()];
    this.placesDevices = account.rows.some((row) => row.has('site') && isDeviceRow(row));
    for (const row of account.rows) {
      const name = row.valid('site');
      if (name) this.named.set(row, this.findOrAdd(row, name));
    }
    for (const row of account.rows) {
      const hasDetails = row.has('site_address', 'timezone', 'site_notes');
      if (hasDetails) this.use(row)?.take(row, DETAILS);
      else if (row.has('site') && (!isDeviceRow(row) || row.has('contact_email'))) this.use(row);
    }
  }

  /** The site that the row names itself. */
  namedBy(row: Row): SiteDraft | undefined {
    return this.named.get(row);
  }

  /** The site that the row names, or its default. A new one is made from here on. */
  use(row: Row): SiteDraft | undefined {
    if (row.isFlawed('site')) return undefined;
    const site = this.named.get(row) ?? this.defaultFor(row);
    if (!site) return undefined;
    this.named.set(row, site);
    if (!site.stored && !site.isNeeded) row.adds = true;
    site.isNeeded = true;
    return site;
  }

  /** Call it last: a later row may still give the zone. */
  fillTimeZones(): void {
    const { options, timeZone } = this.planning;
    const zone = options.timezone ?? this.storedSites[0]?.get('timezone') ?? timeZone;
    for (const [row, site] of this.named) {
      if (!site.isNeeded || site.get('timezone')) continue;
      row.defaultTo('timezone', zone);
      site.changes.timezone = zone;
    }
  }

  private findOrAdd(row: Row, name: string): SiteDraft {
    const { sites } = this.account;
    const key = comparable(name);
    const isKnown = sites.get(key)?.stored || this.storedSites.length === 0;
    const matched = isKnown ? undefined : this.ask(name, this.storedSites, true);
    const site = matched ?? sites.get(key) ?? this.add(name);
    row.values.site = site.get('name');
    return site;
  }

  private defaultFor(row: Row): SiteDraft | undefined {
    const sites = [...this.account.sites.values()];
    // Where other devices have a site, an empty cell is more likely an oversight.
    const isObvious = sites.length <= 1 && !this.placesDevices;
    const site = isObvious
      ? (sites[0] ?? this.add(this.planning.defaultSiteName))
      : this.ask('', sites, false);
    if (site) row.defaultTo('site', site.get('name') ?? '');
    else row.flag('fleet:import.row.missing', 'site');
    return site;
  }

  private add(name: string): SiteDraft {
    const site = new SiteDraft();
    site.changes.name = name;
    this.account.sites.set(comparable(name), site);
    return site;
  }

  private ask(value: string, among: SiteDraft[], mayBeNew: boolean): SiteDraft | undefined {
    const { account, planning } = this;
    const { to } = planning.matches.ask({
      field: 'site',
      key: `${account.get('email') ?? ''} ${comparable(value)}`,
      value,
      customer: account.name,
      options: () =>
        among
          .map((site) => site.get('name') ?? '')
          .map((label) => ({ value: comparable(label), label })),
      ...(mayBeNew && { mayBeEmpty: true, guess: '' }),
    });
    return to ? account.sites.get(to) : undefined;
  }
}
