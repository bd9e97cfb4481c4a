import { openAs } from '../support/actions';
import { API, createCustomerWithSite } from '../support/devices';
import { expect, test } from '../support/test';

test("an area is drawn on a camera's snapshot, and a colleague's edit is not overwritten", async ({
  page,
}) => {
  await openAs(page, '/healthz');
  const id = await (await createCustomerWithSite(page.request)).addDevice('camera', 'Gate');
  await page.goto(`/customers/devices/cameras/${id}/areas`);

  await page.getByRole('button', { name: 'Take snapshot' }).click();
  await expect(page.getByAltText("The camera's last snapshot")).toHaveJSProperty(
    'naturalWidth',
    640,
  );
  await page.getByRole('button', { name: 'Draw an area' }).click();
  const picture = page.getByRole('img', { name: 'Detection areas' });
  const box = await picture.boundingBox();
  for (const [x, y] of [
    [0.2, 0.2],
    [0.8, 0.2],
    [0.5, 0.7],
  ])
    await picture.click({ position: { x: x * box.width, y: y * box.height } });
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('button', { name: /^Corner 3/ }).hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height + 20);
  await page.mouse.up();

  await page.request.put(`${API}/devices/${id}`, { data: { version: 1, name: 'North gate' } });
  await page.getByRole('button', { name: 'Save areas' }).click();
  await expect(page.getByText(/^You saved another change to this device/)).toBeVisible();
  await page.getByRole('button', { name: 'Keep my changes on top' }).click();
  await page.getByRole('button', { name: 'Save areas' }).click();
  await expect(page.getByText('Operation succeeded')).toBeVisible();

  const { ret } = await (await page.request.get(`${API}/devices/${id}`)).json();
  const near = (x, y) => [expect.closeTo(x, 1), expect.closeTo(y, 1)];
  expect(ret).toMatchObject({
    name: 'North gate',
    settings: {
      detection_areas: [
        { type: 'intrusion', points: [near(0.2, 0.2), near(0.8, 0.2), near(0.5, 1)] },
      ],
    },
  });
});
