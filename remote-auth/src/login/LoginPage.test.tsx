import { noResponseError } from '@portal/shared-contracts/api';
import { refusalOf, renderRemote } from '@portal/shared-ui/testing';
import { screen, waitFor } from '@testing-library/react';
import { locales } from '../locales';
import { routes } from '../routes';

const show = (answer, options) =>
  renderRemote(
    { routes, locales },
    { path: '/login', account: null, api: { 'POST /auth/': answer }, ...options },
  );

async function signIn(user) {
  for (const [label, text] of [
    ['TPP number', 'TP1234567'],
    ['Username or email', ' Admin '],
    ['Password', ' secret '],
  ]) {
    await user.click(screen.getByLabelText(label));
    await user.paste(text);
  }
  await user.keyboard('{Enter}');
}

afterEach(() => sessionStorage.clear());

it('keeps the deep link and the name, but not the password, over a visit to the status page', async () => {
  const { host, user } = await show(undefined, {
    path: '/login?redirect=%2Falerts%3Fq%3D1',
    api: { 'GET /api/v1/web/status': () => Promise.reject(noResponseError(false)) },
  });
  await user.type(screen.getByLabelText('Password'), 'secret');
  await user.type(screen.getByLabelText('TPP number'), '12');
  await user.type(screen.getByLabelText('Username or email'), 'ad');
  expect(screen.getByText('Forgot password?')).toHaveAttribute('target', '_blank');
  await user.click(screen.getByText('System status'));
  await user.click(await screen.findByText('Back to sign-in'));

  expect(await screen.findByLabelText('TPP number')).toHaveValue('12');
  expect(screen.getByLabelText('Username or email')).toHaveValue('ad');
  expect(host.location.get().search).toBe('?redirect=%2Falerts%3Fq%3D1');
  expect(JSON.stringify({ ...sessionStorage })).not.toContain('secret');
});

it('sends the tidied login name, and goes on to the redirect', async () => {
  const answer = jest.fn(() => ({ token: 't', expire: 1 }));
  const { host, user } = await show(answer, { path: '/login?redirect=%2Falerts%3Fq%3D1' });
  await signIn(user);

  await waitFor(() =>
    expect(host.location.get()).toMatchObject({ pathname: '/alerts', search: '?q=1' }),
  );
  expect(answer.mock.calls[0][0]).toEqual({
    body: { username: 'dealer;TP1234567;admin', password: 'secret' },
  });
});

it("asks for each missing field, and clears a field's error on typing", async () => {
  const { host, user } = await show(jest.fn());
  await user.type(screen.getByLabelText('TPP number'), '12{Enter}');

  await screen.findByText('Please enter a valid TPP number');
  await screen.findByText('Please enter your password');
  await user.type(screen.getByLabelText('Password'), 'x');
  await waitFor(() => expect(screen.getByLabelText('Password')).not.toBeInvalid());
  expect(screen.getByLabelText('Username or email')).toBeInvalid();
  expect(host.api.call).not.toHaveBeenCalled();
});

it.each([
  ['Your account is locked.', () => refusalOf(423, 'x')],
  ['Your account is not active.', () => refusalOf(408, 'x')],
  ['Username, password or TPP Number is incorrect.', () => refusalOf(401, 'x')],
  ['Timeout, please try again!', () => Promise.reject(noResponseError(true))],
])('says "%s"', async (message, answer) => {
  const { user } = await show(answer);
  await signIn(user);
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});

describe("a link to one account's sign-in", () => {
  const open = (username) =>
    renderRemote(
      { routes, locales },
      {
        path: `/login?tpp=TP1234567&username=${username}`,
        api: { 'POST /auth/': () => ({ token: 't', expire: 1 }) },
      },
    );

  it("doesn't open another that is signed in, and offers to switch", async () => {
    const { host, user } = await open('new%40acme.example');
    await screen.findByText(/It is for new@acme.example \(TP1234567\), and you are signed in as/);
    await user.click(screen.getByText('Sign out and switch account'));
    expect(await screen.findByLabelText('Username or email')).toHaveValue('new@acme.example');

    await user.type(screen.getByLabelText('Password'), 'secret{Enter}');
    await waitFor(() => expect(host.location.get().pathname).not.toBe('/login'));
  });

  it('goes straight in when that account is the one signed in', async () => {
    const { host } = await open('Admin');
    await waitFor(() => expect(host.location.get().pathname).not.toBe('/login'));
  });
});
