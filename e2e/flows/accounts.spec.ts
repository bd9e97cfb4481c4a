import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { deflateRawSync } from 'node:zlib';
import { SAML } from '@node-saml/node-saml';
import {
  goToMenu,
  heading,
  linkMailedTo,
  menu,
  openAs,
  openProfilePopup,
  PASSWORD,
  submitLogin,
  tableRows,
} from '../support/actions';
import { newDealer } from '../support/new-dealer';
import { admin } from '../support/operator';
import { expect, test } from '../support/test';

const newAddress = () => `${randomUUID()}@new.example`;
const submit = (page) => page.locator('form button[type=submit]').last().click();

async function setPassword(page) {
  await page.locator('#user_password').fill(PASSWORD);
  await page.locator('#confirmation').fill(PASSWORD);
  await page.getByRole('checkbox').check();
  await submit(page);
}

for (const locale of ['en-US', 'zh-CN']) {
  const say = (english, chinese) => (locale === 'zh-CN' ? chinese : english);

  test.describe(locale, () => {
    test.use({ locale });

    test('master key, application, mail, activation, sign-in', async ({ page }) => {
      const { key } = await admin('create-master-key');
      const email = newAddress();
      await page.goto('/login');
      await page.getByRole('link', { name: say('Register', '注册') }).click();
      await page.getByRole('radio').first().check();
      await page.locator('#key').fill(key);
      await submit(page);
      await page.getByRole('link', { name: say('Sign up as a dealer', '注册成为经销商') }).click();

      await page.locator('#application_business_name').fill('华美安防');
      await page.locator('#application_first_name').fill('丽华');
      await page.locator('#application_last_name').fill('王');
      await page.locator('#user_username').fill(email);
      await setPassword(page);
      await expect(heading(page)).toHaveText(say('Activation email sent', '激活邮件已发送'));
      await page.reload();
      await submit(page);
      await expect(
        page.getByText(say('a new one is on its way', '新链接已在发送途中')),
      ).toBeVisible();

      await page.goto(await linkMailedTo(page, email));
      await page.getByRole('button', { name: say('Activate', '激活') }).click();
      await page.getByRole('link', { name: say('Sign in', '登录') }).click();
      await page.locator('#password').fill(PASSWORD);
      await submit(page);
      await expect(menu(page)).toContainText(say('Org Settings', '组织设置'));
    });

    test('invitation, mail, password, signed in; a suspension then signs the open tab out', async ({
      page,
      browser,
      baseURL,
    }) => {
      const email = newAddress();
      await openAs(page, '/users', { tpp: 'TP7654321' });
      await page.getByRole('button', { name: say('Add technician', '添加技术员') }).click();
      await page.locator('#first_name').fill('<b>Ada</b>');
      await page.locator('#last_name').fill('Field');
      await page.locator('#email').fill(email);
      await submit(page);
      await expect(page.locator('#customer_ids')).toHaveAttribute('aria-invalid', 'true');
      await page.locator('#customer_ids').click();
      await page.locator('.ant-select-item-option').first().click();
      await page.locator('#email').click();
      await submit(page);
      const row = tableRows(page).filter({ hasText: email });
      await expect(row).toContainText('<b>Ada</b> Field');

      const theirs = await browser.newPage({ locale, baseURL });
      await theirs.goto(await linkMailedTo(page, email));
      await setPassword(theirs);
      await expect(menu(theirs)).toContainText(say('Customers', '客户'));
      await expect(menu(theirs)).not.toContainText(say('Org Settings', '组织设置'));
      for (const path of ['/users', '/users/activity']) {
        await theirs.goto(path);
        await expect(heading(theirs)).toContainText(say("You don't have permission", '权'));
      }

      await row.getByRole('button', { name: say('Suspend', '停用') }).click();
      await submit(page);
      await expect(theirs).toHaveURL(/\/login/);
      await theirs.close();
      await goToMenu(page, say('Org Settings', '组织设置'), say('Activity', '操作记录'));
      await expect(
        tableRows(page)
          .filter({ hasText: say('Suspended a user', '停用了用户') })
          .first(),
      ).toContainText('<b>Ada</b> Field');
    });
  });
}

test('an admin keeps up the profile, the support contact and the logo', async ({ page }) => {
  await openAs(page, '/discover', await newDealer(page));
  await (await openProfilePopup(page)).getByRole('link', { name: 'Profile' }).click();
  const card = (name) => page.getByRole('region', { name });

  await page.getByRole('button', { name: 'Got it' }).click();
  await expect(card('Business logo').getByRole('note')).toBeHidden();
  await page.locator('#support_phone').fill('+86 138 0013 8000');
  await card('Support contact').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Operation succeeded')).toBeVisible();
  await page.reload();
  await expect(page.locator('#support_phone')).toHaveValue('+86 138 0013 8000');
  await expect(card('Business logo').getByRole('note')).toBeHidden();

  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: Buffer.from('<svg/>'),
  });
  await expect(page.getByText('The logo must be a JPG or PNG image.')).toBeVisible();
  const buffer = await heading(page).screenshot({ type: 'jpeg' });
  await picker.setInputFiles({ name: 'LOGO.JPG', mimeType: 'image/jpeg', buffer });
  await expect(page.getByAltText('Preview of the new logo')).toBeVisible();
  await page.getByRole('button', { name: 'Save logo' }).click();
  const logo = page.locator('aside button[popovertarget] img');
  await expect.poll(() => logo.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

  await page.getByLabel('Language', { exact: true }).last().click();
  await page.locator('.ant-select-dropdown:visible').getByText('简体中文').click();
  await card('Personal details').getByRole('button', { name: 'Save' }).click();
  await expect(heading(page)).toHaveText('个人资料');
});

test('Help opens the guide with an id, also without the cryptography of secure pages', async ({
  page,
}) => {
  // What a browser withholds on a plain-http address other than localhost.
  await page.addInitScript(() =>
    ['subtle', 'randomUUID'].forEach((name) => delete Crypto.prototype[name]),
  );
  await openAs(page, '/discover');
  const help = (await openProfilePopup(page)).getByRole('link', { name: 'Help' });
  await expect(help).toHaveAttribute('href', /^\/guide\?id=[\da-f]{100,}&lang=en-US$/);

  const [guide] = await Promise.all([page.context().waitForEvent('page'), help.click()]);
  await guide.getByRole('link', { name: 'Getting started' }).click();
  await expect(guide.getByRole('heading', { name: 'Become a partner' })).toBeVisible();
});

test('a forgotten password is reset by mail', async ({ page }) => {
  const { username } = await newDealer(page);
  const password = 'Another#Pass1';
  await page.goto('/login');
  await page.getByRole('link', { name: 'Forgot password?' }).click();
  await page.getByLabel('Email').fill(username);
  await page.getByRole('button', { name: 'Send the link' }).click();

  await page.goto(await linkMailedTo(page, username, /reset-password/));
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('Confirm new password').fill(password);
  await page.getByRole('button', { name: 'Save the password' }).click();
  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.locator('#password').fill(password);
  await submit(page);
  await expect(menu(page)).toBeVisible();
});

test('staff see a dealer under a banner, and can change nothing', async ({ page }) => {
  const { tpp } = await newDealer(page);
  await page.goto('/login/admin?redirect=/user/profile');
  await page.getByLabel('Organization').fill('kestrel');
  await submitLogin(page, { tpp: 'TP0000000', username: 'support' });
  await expect(page.getByText("We can't find the TPP number you entered")).toBeVisible();
  await submitLogin(page, { tpp, username: 'support' });

  await expect(
    page.getByText('Read-only support session: Support (demo) is viewing Own Dealer'),
  ).toBeVisible();
  await page.getByRole('button', { name: 'Save' }).first().click();
  await expect(page.getByText("A support session can't change anything.")).toBeVisible();
});

test('single sign-on posts to the registered site, from that page alone', async ({ page }) => {
  const site = createServer(async (request, response) => {
    const fields = new URLSearchParams(await text(request));
    response.setHeader('content-type', 'text/plain');
    response.end(`${fields.get('RelayState')} ${atob(fields.get('SAMLResponse') ?? '')}`);
  }).unref();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${site.address().port}`;
  const name = randomUUID();
  await admin('save-saml-site', { name, 'entity-id': origin, 'reply-urls': `${origin}/acs` });
  const request = `<AuthnRequest xmlns="urn:oasis:names:tc:SAML:2.0:protocol" ID="_asked" Version="2.0" IssueInstant="${new Date().toISOString()}"><Issuer xmlns="urn:oasis:names:tc:SAML:2.0:assertion">${origin}</Issuer></AuthnRequest>`;
  const query = new URLSearchParams({
    sp: name,
    SAMLRequest: deflateRawSync(request).toString('base64'),
    RelayState: '/a?b="c"&d',
  });

  expect((await page.request.get('/login')).headers()['content-security-policy']).not.toContain(
    origin,
  );
  await page.goto(`/login/sso?${query}`);
  await submitLogin(page);
  await expect(page).toHaveURL(`${origin}/acs`);
  await expect(page.locator('body')).toContainText(
    /^\/a\?b="c"&d <samlp:Response .*InResponseTo="_asked"/,
  );
  site.close();
});

test('a site can post its request, and send the browser on to another origin', async ({ page }) => {
  const site = createServer(async (request, response) => {
    const { port } = site.address();
    response.setHeader('content-type', 'text/html');
    if (request.url === '/start') return response.end(await saml.getAuthorizeFormAsync('kept'));
    if (request.method !== 'POST') return response.end('Welcome');
    const posted = Object.fromEntries(new URLSearchParams(await text(request)));
    const { profile } = await saml.validatePostResponseAsync(posted);
    const location = `http://localhost:${port}/${posted.RelayState}/${profile.nameID}`;
    response.writeHead(302, { location }).end();
  }).unref();
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${site.address().port}`;
  const metadata = await (await page.request.get('/auth/saml/metadata')).text();
  const saml = new SAML({
    entryPoint: `${process.env.PORTAL_URL}/login/sso`,
    issuer: origin,
    callbackUrl: `${origin}/acs`,
    idpCert: /X509Certificate>([^<]+)/.exec(metadata)[1],
  });
  await admin('save-saml-site', {
    name: randomUUID(),
    'entity-id': origin,
    'reply-urls': `${origin}/acs`,
    'name-id': 'email',
  });

  await page.goto(`${origin}/start`, { waitUntil: 'commit' });
  await submitLogin(page);
  await expect(page).toHaveURL(/^http:\/\/localhost:\d+\/kept\/admin@harborlight.example$/);
  site.close();
});

test('Enter during Chinese IME composition submits nothing', async ({ page }) => {
  const sent = [];
  page.on('request', (request) => request.url().includes('master_key') && sent.push(request.url()));
  await page.goto('/signup/validate');
  await page.getByRole('radio').first().check();
  await page.locator('#key').fill('a');
  await expect(page.getByRole('button', { name: 'Validate' })).toBeEnabled();
  const input = await page.context().newCDPSession(page);
  await input.send('Input.imeSetComposition', { text: 'mi', selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.press('Enter');
  await input.send('Input.insertText', { text: '密' });
  await page.keyboard.press('Enter');

  await expect(page.getByText('The master license key you entered is invalid.')).toBeVisible();
  expect(sent).toEqual([expect.stringContaining(encodeURIComponent('密'))]);
});
