import { eq, sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../../platform';
import { loginNameOf } from '../profile/accounts';
import type { Account } from '../profile/accounts';
import type { StaffMember } from '../session/tables';
import { recoveryCodes, secondFactors } from './tables';

/** Whose factors count: the user's, or those of the staff member who looks through that user's eyes. */
export interface Holder extends Account {
  staffMember?: StaffMember;
}

export const ownerOf = ({ user, staffMember }: Holder): { id: string; dealerId: string | null } =>
  staffMember ? { id: staffMember.id, dealerId: null } : user;

export const staffLoginName = (member: Pick<StaffMember, 'organization' | 'username'>): string =>
  `staff;${member.organization};${member.username}`;

export const loginNameOfHolder = (holder: Holder): string =>
  holder.staffMember ? staffLoginName(holder.staffMember) : loginNameOf(holder);

export const ownsSecondFactor = (ownerId: SQLWrapper): SQL<boolean> =>
  sql`${ownerId} in (select owner_id from second_factors)`;

export const hasSecondFactor = async (db: Db, ownerId: string): Promise<boolean> =>
  (await db.$count(secondFactors, eq(secondFactors.ownerId, ownerId))) > 0;

/** For one change to an owner's factors at a time. */
export async function lockFactors(db: Db, ownerId: string): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${`factors ${ownerId}`}))`);
}

export async function removeAllFactors(db: Db, ownerId: string): Promise<void> {
  for (const table of [secondFactors, recoveryCodes])
    await db.delete(table).where(eq(table.ownerId, ownerId));
}
