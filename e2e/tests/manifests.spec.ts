import { REMOTE_NAMES } from '@portal/shared-contracts/routes';
import { expect, test } from '../support/test';

test("each remote's manifest lists the shared modules and the wording that mounting it takes", async ({
  request,
}) => {
  const registry = await (await request.get('/remotes.json')).json();
  for (const name of REMOTE_NAMES) {
    const { preload, wording } = await (await request.get(registry[name].manifest)).json();
    expect(preload.shares, name).toContain('@portal/shared-ui/core');
    for (const files of Object.values(wording)) expect(files, name).toHaveLength(1);
    // Only lazily loaded parts use this one.
    expect(preload.shares, name).not.toContain('@portal/shared-ui/dates');
  }
});
