import { createHash } from 'node:crypto';
import { EncryptJWT } from 'jose';
import { seal, UnknownKeyError, unseal } from './secrets';

const plain = { SESSION_SECRET: 'session' };
const keyed = { ...plain, ENCRYPTION_KEY: 'own key' };
const values = { token: 'secret' };

it('still opens what was sealed before ENCRYPTION_KEY was set', async () => {
  expect(await unseal(keyed, await seal(plain, values))).toEqual(values);
});

it('outlives the session secret with ENCRYPTION_KEY, and tells when a key is lost', async () => {
  const sealed = await seal(keyed, values);
  expect(await unseal({ ...keyed, SESSION_SECRET: 'new' }, sealed)).toEqual(values);
  await expect(unseal(plain, sealed)).rejects.toThrow(UnknownKeyError);
});

it('opens the mail that format version 1 left waiting', async () => {
  const sealed = await new EncryptJWT(values)
    .setProtectedHeader({ alg: 'dir', enc: 'A256GCM' })
    .encrypt(createHash('sha256').update('mail session').digest());
  expect(await unseal(keyed, sealed)).toEqual(values);
});
