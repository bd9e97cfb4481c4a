import { HOUR_MS, MINUTE_MS } from '@portal/shared-contracts/rules';
import { eq } from 'drizzle-orm';
import { decodeJwt } from 'jose';
import { DEMO_PASSWORD, demoUserId, TestGateway } from '../../../testing';
import { users } from '../profile/tables';

const ME = 'GET /cf/v1/dealer-management/dealers/me';

let gateway;
beforeAll(async () => (gateway = await TestGateway.start()));
afterAll(() => gateway.stop());

const attempt = (username, password = DEMO_PASSWORD, remoteAddress = '127.0.0.1') =>
  gateway.anonymous.send(
    'POST /auth/',
    { body: { username: `dealer;TP1234567;${username}`, password } },
    { remoteAddress },
  );
const outcome = (reply) => [reply.statusCode, reply.json().err.ec];

describe('signing in', () => {
  it('gives a token with the role, and sets it as an httpOnly cookie', async () => {
    const reply = await attempt('tech');
    const { token, expire } = reply.json().ret;

    expect(decodeJwt(token)).toMatchObject({ role: 'dealer_technician', exp: expire });
    expect(expire * 1000).toBe(gateway.now.getTime() + 12 * HOUR_MS);
    expect(reply.cookies).toMatchObject([{ value: token, httpOnly: true, sameSite: 'Lax' }]);
    expect(
      await gateway.anonymous.with({ cookie: `portal_session=${token}` }).call(ME),
    ).toMatchObject({ username: 'tech' });
  });

  it('takes the three-field body, and an email for the username', async () => {
    const admin = await gateway.signIn(' Admin@Harborlight.example ', 'tp1234567');
    expect(await admin.call(ME)).toMatchObject({ username: 'admin' });
  });

  it("tells an account's state only after the right password", async () => {
    expect(outcome(await attempt('locked'))).toEqual([423, 423]);
    expect(outcome(await attempt('inactive'))).toEqual([403, 408]);
    expect(outcome(await attempt('locked', 'wrong'))).toEqual([401, 401]);
    expect(outcome(await attempt('inactive', 'wrong'))).toEqual([401, 401]);
  });

  it('gives an unknown TPP number the generic message', async () => {
    await expect(gateway.signIn('admin', 'TP0000000')).rejects.toThrow(
      'Username, password or TPP Number is incorrect.',
    );
  });
});

describe('lockout', () => {
  it.each(['aiko', 'nobody'])(
    'locks %s from one address for 15 minutes after five wrong passwords',
    async (name) => {
      for (let tries = 0; tries < 5; tries++)
        expect((await attempt(name, 'wrong')).statusCode).toBe(401);
      const unlocked = name === 'aiko' ? 200 : 401;

      expect((await attempt(name, DEMO_PASSWORD, '127.0.0.2')).statusCode).toBe(unlocked);
      gateway.advance(15 * MINUTE_MS - 1);
      expect((await attempt(name)).statusCode).toBe(423);
      gateway.advance(1);
      expect((await attempt(name)).statusCode).toBe(unlocked);
    },
  );

  it('judges only five of a burst of parallel guesses', async () => {
    const replies = await Promise.all(Array.from({ length: 12 }, () => attempt('diego', 'wrong')));
    expect(replies.filter((reply) => reply.statusCode === 401)).toHaveLength(5);
  });

  it('locks the name everywhere after fifty', async () => {
    for (let address = 1; address <= 50; address++)
      await attempt('mei', 'wrong', `127.0.1.${address}`);
    expect((await attempt('mei', DEMO_PASSWORD, '127.0.2.1')).statusCode).toBe(423);
  });

  it('ignores X-Forwarded-For without TRUST_PROXY', async () => {
    const guess = (index) =>
      gateway.anonymous
        .with({ 'x-forwarded-for': `127.0.3.${index}` })
        .send('POST /auth/', { body: { tpp: 'TP1234567', username: 'ghost', password: 'x' } });
    for (let index = 0; index < 5; index++) await guess(index);
    expect((await guess(9)).statusCode).toBe(423);
  });
});

describe('a session', () => {
  it('ends at sign-out, and leaves the other sessions', async () => {
    const [here, elsewhere] = [await gateway.signIn('admin'), await gateway.signIn('admin')];
    await here.call('POST /auth/logout');
    await expect(here.call(ME)).rejects.toMatchObject({ status: 401 });
    await expect(elsewhere.call(ME)).resolves.toMatchObject({ username: 'admin' });
  });

  it('ends on the next call after a suspension', async () => {
    const noah = await gateway.signIn('noah');
    await gateway.db
      .update(users)
      .set({ status: 'suspended' })
      .where(eq(users.id, demoUserId('noah')));
    await expect(noah.call(ME)).rejects.toMatchObject({ status: 401 });
  });

  it('ends at its expiry', async () => {
    const admin = await gateway.signIn('admin');
    gateway.advance(12 * HOUR_MS);
    await expect(admin.call(ME)).rejects.toMatchObject({ status: 401 });
  });

  it('needs a token that the gateway signed', async () => {
    const [, payload] = (await attempt('admin')).json().ret.token.split('.');
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${payload}.`;
    await expect(
      gateway.anonymous.with({ authorization: `Bearer ${unsigned}` }).call(ME),
    ).rejects.toMatchObject({ status: 401 });
  });
});
