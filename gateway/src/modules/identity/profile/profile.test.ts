import { DAY_MS, MAX_LOGO_BYTES, MINUTE_MS } from '@portal/shared-contracts/rules';
import sharp from 'sharp';
import { fileStore } from '../../../platform/storage/file-store';
import { DEMO_PASSWORD, demoUserId, OTHER_DEALER, TestGateway } from '../../../testing';
import { visit } from '../../../testing/browsing';
import { pngOf, uploadLogo } from '../../../testing/logos';
import { uploads } from '../files/tables';
import { removeUnusedUploads } from '../files/uploads';

const BASE = '/cf/v1/dealer-management';
const ME = `GET ${BASE}/dealers/me`;
const SAVE = 'PUT /api/v1/user/users/{id}';
const GRANT = 'GET /api/v1/face/tracking_objects/get_token';
const SET_LOGO = `PUT ${BASE}/dealers/update_avatar`;
const HINTS = '/bw/v1/user_hint_record/user_hint_records';
const PASSWORD = 'Another#Pass1';

let gateway, admin, tech;
beforeAll(async () => {
  gateway = await TestGateway.start();
  [admin, tech] = [await gateway.signIn('admin'), await gateway.signIn('tech')];
});
afterAll(() => gateway.stop());

describe('the profile', () => {
  it("can't change another user, or one's own role", async () => {
    await expect(
      admin.call(SAVE, { params: { id: demoUserId('tech') }, body: { first_name: 'X' } }),
    ).rejects.toMatchObject({ status: 403 });
    await expect(
      tech.call(SAVE, { params: { id: demoUserId('tech') }, body: { role: 'dealer_admin' } }),
    ).rejects.toMatchObject({ status: 400 });
    expect(await tech.call(ME)).toMatchObject({ first_name: 'Jordan', role: 'dealer_technician' });
  });

  it('keeps every digit of a Chinese support number, which only an admin may set', async () => {
    const body = {
      support_first_name: '丽华',
      support_last_name: '王',
      support_email: 'help@x.example',
      support_phone: '+86 138 0013 8000',
    };
    await expect(tech.call(`PUT ${BASE}/tpp_config`, { body })).rejects.toMatchObject({
      status: 403,
    });
    await expect(
      admin.call(`PUT ${BASE}/tpp_config`, { body: { ...body, support_phone: '12' } }),
    ).rejects.toThrow('valid phone number');
    await admin.call(`PUT ${BASE}/tpp_config`, { body });
    expect(await tech.call(`GET ${BASE}/tpp_config`)).toEqual(body);
    expect((await tech.call(ME)).contact).toEqual({ first_name: '丽华', last_name: '王' });
  });

  it('keeps a hint dismissed for that user alone', async () => {
    const body = {
      product: 'dealer_portal',
      client: 'web',
      hint_key: 'upload_photo',
      actions: { allow: true },
    };
    const query = { hint_key: 'upload_photo' };
    await Promise.all([1, 2].map(() => admin.call(`POST ${HINTS}`, { body })));
    expect((await admin.call(`GET ${HINTS}`, { query })).results).toMatchObject([body]);
    expect((await tech.call(`GET ${HINTS}`, { query })).results).toEqual([]);
  });
});

describe('changing the password', () => {
  const change = (client, old_password, new_password = PASSWORD) =>
    client.call('POST /api/v1/user/auth/change_password', { body: { old_password, new_password } });

  it('ends the other sessions, keeps this one, and tells the user', async () => {
    const [here, elsewhere] = [await gateway.signIn('mei'), await gateway.signIn('mei')];
    await expect(change(here, DEMO_PASSWORD, `${PASSWORD} `)).rejects.toThrow(
      "can't begin or end with a space",
    );
    await change(here, DEMO_PASSWORD);

    await here.call(ME);
    await expect(elsewhere.call(ME)).rejects.toMatchObject({ status: 401 });
    await expect(gateway.signIn('mei')).rejects.toMatchObject({ status: 401 });
    await gateway.signIn('mei', undefined, PASSWORD);
    expect(await gateway.mailTo('mei@harborlight.example')).toMatchObject([
      { subject: 'Your password was changed' },
    ]);
  });

  it('refuses a wrong current password without signing out, five times at most', async () => {
    const noah = await gateway.signIn('noah');
    for (let tries = 0; tries < 5; tries++)
      await expect(change(noah, 'wrong')).rejects.toMatchObject({
        status: 400,
        extra: { fields: [{ field: 'old_password' }] },
      });
    await expect(change(noah, DEMO_PASSWORD)).rejects.toMatchObject({ status: 423 });
  });
});

describe('the logo', () => {
  const blank = (width, height) =>
    sharp({ create: { width, height, channels: 4, background: '#0080ff80' } });
  /** Stored on its side, with the position where it was taken. */
  const phonePhoto = () =>
    blank(40, 20)
      .withMetadata({ orientation: 6 })
      .withExif({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '37/1 46/1 30/1' } })
      .jpeg()
      .toBuffer();
  async function shownAs(image) {
    const { logo_url } = await admin.call(SET_LOGO, { body: { image } });
    const { rawPayload } = await visit(gateway, logo_url);
    const { format, width, height, hasAlpha, exif } = await sharp(rawPayload).metadata();
    return { format, width, height, hasAlpha, exif };
  }
  const upright = { format: 'jpeg', width: 20, height: 40, hasAlpha: false, exif: undefined };

  it('is turned upright and loses its metadata, but not its transparency', async () => {
    expect(await shownAs(await uploadLogo(admin, await phonePhoto()))).toEqual(upright);
    const wide = await uploadLogo(admin, await blank(4096, 10).png().toBuffer());
    expect(await shownAs(wide)).toEqual({ format: 'png', width: 2048, height: 5, hasAlpha: true });
  });

  it('loses its metadata too if an earlier version stored it', async () => {
    const image = await uploadLogo(admin, pngOf(99));
    const store = await fileStore(gateway.services.config);
    await store.put(image.Key, await phonePhoto());
    await gateway.db.update(uploads).set({ state: 'original' });

    expect([await shownAs(image), await shownAs(image)]).toEqual([upright, upright]);
    expect((await sharp(await store.get(image.Key)).metadata()).exif).toBeUndefined();
  });

  it('is refused with too many pixels or when cut short, and the grant still serves', async () => {
    const grant = await admin.call(GRANT);
    const huge = await blank(5001, 5000).png({ compressionLevel: 1 }).toBuffer();
    await expect(uploadLogo(admin, huge, grant)).rejects.toThrow(/5001 × 5000 .* 25 megapixels/);
    const photo = await blank(400, 400).jpeg().toBuffer();
    for (const cut of [pngOf(45), photo.subarray(0, photo.length / 2)])
      await expect(uploadLogo(admin, cut, grant)).rejects.toThrow('damaged');
    await uploadLogo(admin, pngOf(99), grant);
  });

  it('is the accepted one of several uploads on one grant', async () => {
    const grant = await admin.call(GRANT);
    const widths = [11, 12, 13, 14];
    const files = await Promise.all(widths.map((width) => blank(width, 5).png().toBuffer()));
    const outcomes = await Promise.allSettled(files.map((file) => uploadLogo(admin, file, grant)));

    expect(outcomes.flatMap(({ reason }) => reason?.status ?? [])).toEqual([403, 403, 403]);
    const accepted = outcomes.findIndex(({ value }) => value);
    expect(await shownAs(outcomes[accepted].value)).toMatchObject({ width: widths[accepted] });
  });

  it('may have exactly 2,621,440 bytes, and not one more', async () => {
    expect(MAX_LOGO_BYTES).toBe(2_621_440);
    const image = await uploadLogo(admin, pngOf(MAX_LOGO_BYTES));
    const { logo_url } = await admin.call(SET_LOGO, { body: { image } });
    const served = await visit(gateway, logo_url);
    expect(served.headers['content-type']).toBe('image/png');
    expect(await sharp(served.rawPayload).metadata()).toMatchObject({ width: 3, height: 2 });

    for (const size of [MAX_LOGO_BYTES + 1, 2 * MAX_LOGO_BYTES])
      await expect(uploadLogo(admin, pngOf(size))).rejects.toThrow(
        'Image is too large, must be no larger than 2.5MB.',
      );
  });

  it.each(['<svg xmlns="http://www.w3.org/2000/svg"/>', '<!doctype html><p>Hello', ''])(
    'is refused as "%s" named .png',
    async (content) => {
      await expect(uploadLogo(admin, Buffer.from(content))).rejects.toThrow(
        'The logo must be a JPG or PNG image.',
      );
    },
  );

  it("may be LOGO.JPG, and then heads the dealer's mail", async () => {
    const image = await uploadLogo(admin, await phonePhoto(), {
      name: 'LOGO.JPG',
    });
    const { logo_url } = await admin.call(SET_LOGO, { body: { image } });
    expect((await visit(gateway, logo_url)).headers['content-type']).toBe('image/jpeg');
    expect((await tech.call('GET /api/v1/organization/organizations')).results).toMatchObject([
      { logo_url },
    ]);

    await admin.call(`POST ${BASE}/technicians/{id}/resend_invitation`, {
      params: { id: demoUserId('sam') },
    });
    expect((await gateway.mailTo('sam@harborlight.example'))[0].html).toContain(
      `src="http://portal.example${logo_url}"`,
    );
  });

  it("is refused with another dealer's Key or grant, or a Key that has no upload", async () => {
    const other = await gateway.signIn('admin', OTHER_DEALER.tpp);
    const grant = await admin.call(GRANT);
    for (const image of [
      await uploadLogo(admin, pngOf(99)),
      await other.call(GRANT),
      { ...grant, Key: '../demo-secrets.json' },
    ])
      await expect(other.call(SET_LOGO, { body: { image } })).rejects.toMatchObject({
        status: 404,
      });
    await expect(uploadLogo(other, pngOf(99), grant)).rejects.toMatchObject({ status: 403 });
    await expect(uploadLogo(tech, pngOf(99), grant)).rejects.toMatchObject({ status: 403 });
  });

  it('takes one upload for a grant, within ten minutes', async () => {
    const [used, late] = [await admin.call(GRANT), await admin.call(GRANT)];
    await uploadLogo(admin, pngOf(99), used);
    await expect(uploadLogo(admin, pngOf(99), used)).rejects.toMatchObject({ status: 403 });
    await expect(admin.call('POST /files/uploads', { query: late, body: {} })).rejects.toThrow(
      'multipart field',
    );
    gateway.advance(10 * MINUTE_MS);
    await expect(uploadLogo(admin, pngOf(99), late)).rejects.toMatchObject({ status: 403 });
  });

  it('outlasts the uploads that never became it', async () => {
    const [kept, unused] = [await uploadLogo(admin, pngOf(99)), await uploadLogo(admin, pngOf(99))];
    await admin.call(SET_LOGO, { body: { image: kept } });
    gateway.advance(DAY_MS + 1);
    await removeUnusedUploads.run(gateway.services);

    const store = await fileStore(gateway.services.config);
    expect(await store.get(kept.Key)).toBeDefined();
    expect(await store.get(unused.Key)).toBeUndefined();
  });
});
