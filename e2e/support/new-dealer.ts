import { randomUUID } from 'node:crypto';
import type { Page } from 'playwright/test';
import { PASSWORD } from './actions';
import { admin } from './operator';

/** A dealer of the test's own, whose admin has a password. */
export async function newDealer(page: Page): Promise<{ tpp: string; username: string }> {
  const username = `${randomUUID()}@new.example`;
  const { tpp_number: tpp, invitation_url } = (await admin('create-dealer', {
    name: 'Own Dealer',
    email: username,
    'first-name': 'Own',
    'last-name': 'Admin',
  })) as { tpp_number: string; invitation_url: string };
  await page.request.post('/api/v1/dealer/dealer/register', {
    headers: { authorization: `Bearer ${new URL(invitation_url).searchParams.get('jwt')}` },
    data: { user: { username, password: PASSWORD } },
  });
  return { tpp, username };
}
