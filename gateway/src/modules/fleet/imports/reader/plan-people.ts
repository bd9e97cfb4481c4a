import { isEmail } from '@portal/shared-contracts/rules';
import { comparable } from '../../devices/rules';
import type { Account, Planning } from './account';
import { Draft } from './draft';
import type { Feeds } from './draft';
import type { Row } from './rows';
import type { StoredContact, StoredCustomer, Technician } from './stored';

const ACCOUNT: Feeds<StoredCustomer> = {
  customer: 'name',
  account_number: 'accountNumber',
  street: 'street',
  city: 'city',
  state: 'state',
  zip: 'zip',
  country: 'country',
  language: 'lang',
  customer_notes: 'notes',
};
const PRIMARY_CONTACT: Feeds<StoredCustomer> = {
  contact: 'contactName',
  email: 'email',
  phone: 'phone',
};
const SECOND_CONTACT: Feeds<StoredContact> = { contact: 'name', email: 'email', phone: 'phone' };
const OTHER_CONTACT: Feeds<StoredContact> = {
  contact_name: 'name',
  contact_email: 'email',
  contact_phone: 'phone',
  job_title: 'jobTitle',
};

function takeContact(account: Account, row: Row, isOther: boolean): void {
  const [nameField, emailField] = isOther
    ? (['contact_name', 'contact_email'] as const)
    : (['contact', 'email'] as const);
  const email = row.valid(emailField);
  if (!email) return row.flag('fleet:import.row.missing', emailField);
  const contact = account.contacts.get(email) ?? new Draft<StoredContact>();
  if (!contact.stored && !isEmail(email)) row.flag('fleet:import.row.bad-email', emailField);
  account.contacts.set(email, contact);
  contact.take(row, isOther ? OTHER_CONTACT : SECOND_CONTACT);
  if (!contact.get('name')) row.flag('fleet:import.row.missing', nameField);
}

/** The stored one if the file has it, or else the first that is no stored contact's. */
function primaryEmailOf({ storedEmail, rows, contacts }: Account): string | undefined {
  const emails = rows.flatMap((row) => row.valid('email') ?? []);
  if (storedEmail && emails.includes(storedEmail)) return storedEmail;
  return emails.find((email) => !contacts.has(email)) ?? storedEmail;
}

/** In a list of sites or devices, a row with another email names one more contact. */
export function planCustomer(account: Account, { language }: Planning): void {
  const primaryEmail = primaryEmailOf(account);
  for (const row of account.rows) {
    account.take(row, ACCOUNT);
    const email = row.valid('email');
    if (email && email !== primaryEmail && row.layout.subject !== 'customers')
      takeContact(account, row, false);
    else account.take(row, PRIMARY_CONTACT);
    if (row.has('contact_name', 'contact_email', 'contact_phone')) takeContact(account, row, true);
    else if (row.has('job_title')) row.flag('fleet:import.row.title-alone', 'job_title');
  }

  const [first] = account.rows;
  if (account.stored && account.stored.stage !== 'installing' && account.changes.email)
    account.sourceOf('email')?.flag('fleet:import.row.email-fixed', 'email');
  if (account.stored || !first) return;
  if (!account.get('contactName')) first.flag('fleet:import.row.missing', 'contact');
  if (!account.get('email')) first.flag('fleet:import.row.missing', 'email');
  if (!account.get('lang')) first.defaultTo('language', language);
  account.changes.lang ??= language;
}

/** An email belongs to one customer on the whole platform. `taken` are those of other dealers'. */
export function checkEmails(accounts: Account[], taken: string[]): void {
  const elsewhere = new Set(taken);
  const owners = new Map(accounts.map((account) => [account.storedEmail, account]));
  for (const account of accounts) {
    const { email } = account.changes;
    if (!email) continue;
    const row = account.sourceOf('email');
    const owner = owners.get(email);
    if (!isEmail(email)) row?.flag('fleet:import.row.bad-email', 'email');
    else if (owner) row?.flag('fleet:import.row.email-taken', 'email', { name: owner.name });
    else if (elsewhere.has(email)) row?.flag('customer.email-in-use', 'email');
    else owners.set(email, account);
  }
}

const fullName = ({ firstName, lastName }: Technician): string => `${firstName} ${lastName}`;

/** Gives the ids of the technicians that a row names. */
export function technicianFinder(
  team: Technician[],
  { matches }: Planning,
): (row: Row) => string[] {
  const known = new Map<string, Set<string>>();
  for (const each of team) {
    const { email, username, firstName, lastName } = each;
    const spellings = [
      email,
      username,
      firstName,
      fullName(each),
      `${lastName}, ${firstName}`,
      lastName + firstName,
    ];
    for (const spelling of spellings.map(comparable))
      known.set(spelling, (known.get(spelling) ?? new Set<string>()).add(each.id));
  }
  const options = () => team.map((each) => ({ value: each.id, label: fullName(each) }));

  function find(row: Row, value: string): string {
    const key = comparable(value);
    const [id, another] = known.get(key) ?? [];
    if (id && !another) return id;
    const { to } = matches.ask({ field: 'technician', key, value, options, mayBeEmpty: true });
    if (to === null) row.flag('fleet:import.row.unknown-technician', 'technician', { value });
    return to ?? '';
  }

  return (row) => {
    const text = row.valid('technician') ?? '';
    const names = known.has(comparable(text)) ? [text] : text.split(/[;,；，、]/);
    return names.flatMap((name) => (name.trim() && find(row, name.trim())) || []);
  };
}
