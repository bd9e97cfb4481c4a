import { FLAGS } from '@portal/shared-contracts/access';
import { openAs, signIn } from '../support/actions';
import { firstOn, SCREENS, settled } from '../support/screens';
import { siteMap } from '../support/site-map';
import { expect, test } from '../support/test';

const ROLES = {
  dispatch: 'dealer_dispatcher',
  billing: 'dealer_billing',
  viewer: 'dealer_read_only',
};
const flags = Object.fromEntries(FLAGS.map((flag) => [flag, true]));
/** The screens that show more than one kind of work. */
const MIXED = [
  'discover',
  'dashboard',
  'customers',
  'customer',
  'sitePage',
  'camera',
  'siteAgent',
  'alert',
  'workOrder',
  'licensePool',
];
const CHANGES =
  /^(Add|Edit|Delete|Remove|New|Move|Replace|Acknowledge|Assign|Renew|Send|Start|Connect|Register|Restart|Format|Upgrade|Accept)\b/;

for (const [username, role] of Object.entries(ROLES)) {
  test(`no screen of ${username} asks for what the role may not have`, async ({ page }) => {
    await signIn(page);
    const addresses = await Promise.all(MIXED.map((name) => SCREENS[name](firstOn(page))));
    const refused = [];
    page.on('response', (reply) => reply.status() === 403 && refused.push(reply.url()));
    await openAs(page, '/discover', { username });

    for (const address of addresses.filter((path) => siteMap.canOpen(path, { role, flags }))) {
      await page.goto(address);
      await settled(page);
      if (role === 'dealer_read_only')
        expect
          .soft(
            await page.getByRole('main').getByRole('button', { name: CHANGES }).allTextContents(),
            address,
          )
          .toEqual([]);
    }
    expect(refused).toEqual([]);
  });
}
