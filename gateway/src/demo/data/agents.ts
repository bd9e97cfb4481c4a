import { AGENT_MODEL, agentVersion } from '@portal/shared-contracts/agent';
import type { AgentPublicKey } from '@portal/shared-contracts/agent';
import { sealLogin } from '@portal/shared-contracts/camera-login';
import { OWN_MANUFACTURER } from '@portal/shared-contracts/devices';
import { and, eq, isNull } from 'drizzle-orm';
import { exportJWK, generateKeyPair } from 'jose';
import { isLiveSite } from '../../modules/customers/accounts/queries';
import { customers, sites } from '../../modules/customers/tables';
import { cameraSources, siteAgents } from '../../modules/fleet/agents/tables';
import { about, eventOf } from '../../modules/fleet/devices/history';
import { deviceEvents, devices, deviceSnapshots } from '../../modules/fleet/devices/tables';
import { credentialsFor } from '../../modules/fleet/devices/tokens';
import { drawPicture } from '../../simulator/picture';
import { simulatedDevices } from '../../simulator/tables';
import { MAIN_DEALER } from '../accounts';
import { demoId } from '../random';
import type { DemoContext, DemoStep } from '../step';

type NewDevice = typeof devices.$inferInsert;

const AGENT_ID = demoId('site agent');
const SITE_NOTES = 'Demo data. The rack is in the back office; ask at the counter for the key.';
const WATCHED = ['Workshop', 'Side gate', 'Stock room', 'Driveway'];
const ONLY_FOUND = 3;

/** 192.0.2.x is set aside for examples, and 02 marks a MAC address that no real device has. */
const unit = (index: number) => ({
  id: demoId(`camera source ${index}`),
  address: `http://192.0.2.${21 + index}/onvif/device_service`,
  manufacturer: 'Optivue',
  model: index % 2 ? 'OV-410' : 'OV-220',
  mac: `02:A6:E0:00:00:${21 + index}`,
  serial: `OV-DEMO-${21 + index}`,
  firmware: '5.7.3',
});

function troubleOf(name: string, { daysAgo }: DemoContext): Partial<NewDevice> {
  if (name === 'Side gate') return { picture: 'moved', pictureFailedAt: daysAgo(0.2) };
  return name === 'Stock room' ? { passwordRefusedAt: daysAgo(0.05) } : {};
}

/** A site agent that the simulator plays: four cameras, two of them in trouble, and three more found. */
export const demoSiteAgent: DemoStep = {
  name: 'site-agent',
  async run(context) {
    const { db, now, config, daysAgo } = context;
    const [site] = await db
      .select({ siteId: sites.id, dealerId: sites.dealerId, customerId: sites.customerId })
      .from(sites)
      .innerJoin(customers, eq(customers.id, sites.customerId))
      .where(
        and(
          isLiveSite,
          eq(customers.dealerId, MAIN_DEALER.id),
          eq(customers.access, 'full'),
          isNull(customers.accessExpiresAt),
        ),
      )
      .orderBy(customers.name, sites.name);
    if (!site) return;
    await db
      .update(sites)
      .set({ notes: SITE_NOTES })
      .where(and(eq(sites.id, site.siteId), eq(sites.notes, '')));

    const installedAt = daysAgo(20);
    const installed = {
      ...site,
      createdAt: installedAt,
      online: true,
      onlineChangedAt: installedAt,
      lastSeenAt: now,
    };
    await db.insert(devices).values({
      ...installed,
      ...credentialsFor(config, { id: AGENT_ID, tokenGeneration: 0, parentId: null }).columns,
      id: AGENT_ID,
      kind: 'bridge',
      isAgent: true,
      name: 'Demo site agent',
      serial: 'AGENT-DEMO',
      manufacturer: OWN_MANUFACTURER,
      model: AGENT_MODEL,
      firmware: agentVersion('0'.repeat(64)),
      capabilities: ['upgrade', 'discover'],
    });
    const publicKey = (await exportJWK(
      (await generateKeyPair('ECDH-ES')).publicKey,
    )) as AgentPublicKey;
    await db
      .insert(siteAgents)
      .values({ ...site, deviceId: AGENT_ID, publicKey, attendedAt: installedAt, searchedAt: now });

    const ofAgent = { ...site, agentId: AGENT_ID };
    for (const [index, name] of WATCHED.entries()) {
      const { id: sourceId, address, ...identity } = unit(index);
      const trouble = troubleOf(name, context);
      await db.insert(cameraSources).values({
        ...ofAgent,
        ...unit(index),
        state: trouble.passwordRefusedAt ? 'password_refused' : 'connected',
        sealedLogin: await sealLogin(
          { url: address, username: 'demo', password: 'demo' },
          publicKey,
        ),
      });
      const camera = { ...installed, id: demoId(`agent camera ${name}`) };
      await db.insert(devices).values({
        ...camera,
        ...identity,
        kind: 'camera',
        name,
        parentId: AGENT_ID,
        thirdParty: true,
        sourceId,
        channel: '',
        capabilities: ['snapshot', 'restart', 'accept_view'],
        storageCondition: 'normal',
        storageCapacityGb: 128,
        picture: 'clear',
        health: {
          address: new URL(address).hostname,
          codec: 'H.264',
          width: 1920,
          height: 1080,
          clock_drift_seconds: name === 'Driveway' ? -3720 : 1,
          recording_days: 19 - index,
        },
        ...trouble,
      });
      await db.insert(deviceEvents).values(eventOf(camera, 'online', installedAt));
      await db.insert(deviceSnapshots).values({
        ...about(camera),
        mediaType: 'image/png',
        image: drawPicture().toString('base64'),
        takenAt: daysAgo(1),
      });
      if (trouble.passwordRefusedAt)
        await db.insert(simulatedDevices).values({ deviceId: camera.id, fault: 'password' });
    }
    await db.insert(cameraSources).values(
      Array.from({ length: ONLY_FOUND }, (_, index) => ({
        ...ofAgent,
        ...unit(WATCHED.length + index),
        state: 'found' as const,
      })),
    );
    await db.insert(deviceEvents).values(eventOf({ ...site, id: AGENT_ID }, 'online', installedAt));
    await db.insert(simulatedDevices).values({ deviceId: AGENT_ID, reportedAt: now });
  },
};
