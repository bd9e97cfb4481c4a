import { DAY_MS, HOUR_MS, MAX_LINKS_AN_HOUR, MINUTE_MS } from '@portal/shared-contracts/rules';
import { and, eq, gt, isNull, lt } from 'drizzle-orm';
import { unscoped } from '../database/scope';
import type { Context } from '../http/context';
import type { Task } from '../services';
import { hashToken, newToken } from '../tokens';
import { mailedLinks } from './tables';

type LinkContext = Pick<Context, 'db' | 'now'>;

/** How long after a link's use the same button may still be a double click, or a reload. */
const REPEAT_MS = MINUTE_MS;

/** One purpose of mailed tokens. A token is stored hashed, expires, and is good for nothing else. */
export class LinkPurpose {
  constructor(
    private readonly purpose: string,
    private readonly validForMs: number,
  ) {}

  /** A new token about the subject, such as a user or a customer. Earlier ones stay valid. */
  async issue({ db, now }: LinkContext, subjectId: string): Promise<string> {
    const token = newToken();
    const expiresAt = new Date(now.getTime() + this.validForMs);
    await unscoped(db, () =>
      db
        .insert(mailedLinks)
        .values({ tokenHash: hashToken(token), purpose: this.purpose, subjectId, expiresAt }),
    );
    return token;
  }

  /** Looks without using it up. A spent token still names its subject, so a fresh link can be offered. */
  async read(
    { db, now }: LinkContext,
    token: unknown,
  ): Promise<{ subjectId: string; state: 'valid' | 'expired' | 'used' } | undefined> {
    const [link] = await unscoped(db, () =>
      db.select().from(mailedLinks).where(this.matches(token)),
    );
    if (!link) return undefined;
    if (link.usedAt) return { subjectId: link.subjectId, state: 'used' };
    return { subjectId: link.subjectId, state: link.expiresAt > now ? 'valid' : 'expired' };
  }

  /** Uses the token up and returns its subject. Of two callers at once, only one gets it. */
  async use({ db, now }: LinkContext, token: unknown): Promise<string | undefined> {
    const usable = and(
      this.matches(token),
      isNull(mailedLinks.usedAt),
      gt(mailedLinks.expiresAt, now),
    );
    const [link] = await unscoped(db, () =>
      db.update(mailedLinks).set({ usedAt: now }).where(usable).returning(),
    );
    return link?.subjectId;
  }

  /** The token's subject, if it was used a moment ago. Such a repeat is told of the success. */
  async justUsed({ db, now }: LinkContext, token: unknown): Promise<string | undefined> {
    const lately = gt(mailedLinks.usedAt, new Date(now.getTime() - REPEAT_MS));
    const [link] = await unscoped(db, () =>
      db
        .select()
        .from(mailedLinks)
        .where(and(this.matches(token), lately)),
    );
    return link?.subjectId;
  }

  /** Whether the subject has had so many links lately that a stranger's request should send no more. */
  async isFlooded({ db, now }: LinkContext, subjectId: string): Promise<boolean> {
    const ofLastHour = and(
      eq(mailedLinks.purpose, this.purpose),
      eq(mailedLinks.subjectId, subjectId),
      gt(mailedLinks.expiresAt, new Date(now.getTime() + this.validForMs - HOUR_MS)),
    );
    return (await unscoped(db, () => db.$count(mailedLinks, ofLastHour))) >= MAX_LINKS_AN_HOUR;
  }

  /** Ends every token about the subject. */
  async revoke({ db, now }: LinkContext, subjectId: string): Promise<void> {
    const ofSubject = and(
      eq(mailedLinks.purpose, this.purpose),
      eq(mailedLinks.subjectId, subjectId),
      gt(mailedLinks.expiresAt, now),
    );
    await unscoped(db, () => db.update(mailedLinks).set({ expiresAt: now }).where(ofSubject));
  }

  private matches(token: unknown) {
    return and(
      eq(mailedLinks.purpose, this.purpose),
      eq(mailedLinks.tokenHash, hashToken(typeof token === 'string' ? token : '')),
    );
  }
}

/** Until then, the page behind a spent link can still offer a fresh one. */
const KEEP_SPENT_MS = 90 * DAY_MS;

export const forgetSpentLinks: Task = {
  name: 'forget-spent-links',
  everyMs: HOUR_MS,
  async run({ database: { db }, clock }) {
    const longAgo = new Date(clock().getTime() - KEEP_SPENT_MS);
    await db.delete(mailedLinks).where(lt(mailedLinks.expiresAt, longAgo));
  },
};
