import { comparable } from '../../devices/rules';
import { Account } from './account';
import { keyword } from './headings';
import type { Row } from './rows';

/** Finds a row's customer by account number or else by name. The email tells namesakes apart. */
class AccountIndex {
  private readonly byNumber = new Map<string, Account>();
  private readonly byName = new Map<string, Set<Account>>();
  private readonly byEmail = new Map<string, Account>();
  private readonly numbered = new Set<Account>();

  add(account: Account, number?: string | null, name?: string, email?: string): void {
    if (number) this.byNumber.set(comparable(number), account);
    if (number) this.numbered.add(account);
    if (email && !this.byEmail.has(email)) this.byEmail.set(email, account);
    if (!name) return;
    const namesakes = this.byName.get(comparable(name)) ?? new Set();
    this.byName.set(comparable(name), namesakes.add(account));
  }

  candidates(number = '', name = '', email = ''): Account[] {
    const byNumber = this.byNumber.get(comparable(number));
    if (byNumber) return [byNumber];
    const owner = this.byEmail.get(email);
    const named = name ? [...(this.byName.get(comparable(name)) ?? [])] : owner ? [owner] : [];
    // Another number is another customer, whatever the name.
    const possible = named.filter((account) => !number || !this.numbered.has(account));
    return owner && possible.includes(owner) ? [owner] : possible;
  }
}

/** Gives each row to its customer, and returns the stored customers followed by the new ones. */
export function groupByCustomer(rows: Row[], stored: Account[]): Account[] {
  const accounts = [...stored];
  const index = new AccountIndex();
  for (const account of stored)
    index.add(account, account.get('accountNumber'), account.name, account.storedEmail);

  for (const row of rows) {
    if (row.isFlawed('customer') || row.isFlawed('account_number')) continue;
    const { account_number: number, customer: name } = row.values;
    const email = row.valid('email');
    const [found, another] = index.candidates(number, name, email);
    if (another) row.flag('fleet:import.row.ambiguous-customer', 'customer');
    else if (!found && !name) row.flag('fleet:import.row.missing', 'customer');
    else {
      const account = found ?? new Account();
      if (!found) accounts.push(account);
      index.add(account, number, name, email);
      account.rows.push(row);
    }
  }
  return accounts;
}

/** In one customer's import, every row is theirs, and must not say otherwise. */
export function giveAllTo(account: Account, rows: Row[]): void {
  const own = [account.name, account.get('accountNumber') ?? account.name].map(loosely);
  for (const row of rows) {
    const { customer } = row.values;
    if (customer && !own.includes(loosely(customer)))
      row.flag('fleet:import.row.other-customer', 'customer', { name: account.name });
    else account.rows.push(row);
  }
}

/** Unlike a heading, a name keeps what it has in brackets: "Acme (North)" isn't "Acme (South)". */
const loosely = (name: string): string => keyword(name.replace(/[()（）]/g, ''));
