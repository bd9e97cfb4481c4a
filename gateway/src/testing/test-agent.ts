import { generateKeyPairSync } from 'node:crypto';
import { parseCameraAddress } from '@portal/shared-contracts/agent';
import type { AgentPublicKey, Sighting, SourceReport } from '@portal/shared-contracts/agent';
import type { InputOf } from '@portal/shared-contracts/api';
import { sealLogin } from '@portal/shared-contracts/camera-login';
import type { AgentPrivateKey } from '@portal/shared-contracts/camera-login';
import { only } from '../platform/database/queries';
import type { TestClient } from './test-client';
import type { TestGateway } from './test-gateway';

type CameraReport = NonNullable<InputOf<'POST /device/v1/heartbeat'>['body']['devices']>[number];

const API = '/cf/v1/dealer-management';

export function newAgentKey(): { privateKey: AgentPrivateKey; publicKey: AgentPublicKey } {
  const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return {
    privateKey: pair.privateKey.export({ format: 'jwk' }) as AgentPrivateKey,
    publicKey: pair.publicKey.export({ format: 'jwk' }) as AgentPublicKey,
  };
}

/** Plays a site agent, and the dealer who sets it up. */
export class TestAgent {
  private sequence = 0;

  private constructor(
    readonly id: string,
    readonly client: TestClient,
    readonly publicKey: AgentPublicKey,
    readonly privateKey: AgentPrivateKey,
    private readonly admin: TestClient,
  ) {}

  static async pair(gateway: TestGateway, admin: TestClient, siteId: string): Promise<TestAgent> {
    const { publicKey, privateKey } = newAgentKey();
    const { id, code } = await admin.call(`POST ${API}/sites/{id}/pairing_codes`, {
      params: { id: siteId },
    });
    const { token } = await gateway.anonymous.call('POST /device/v1/pairings', {
      body: { code, public_key: publicKey, hostname: 'front-desk' },
    });
    const used = await admin.call(`GET ${API}/pairing_codes/{id}`, { params: { id } });
    const client = gateway.anonymous.with({ authorization: `Bearer ${token}` });
    return new TestAgent(used.bridge_id ?? '', client, publicKey, privateKey, admin);
  }

  assignment() {
    return this.client.call('GET /device/v1/assignment');
  }

  overview() {
    return this.admin.call(`GET ${API}/devices/{id}/sources`, { params: { id: this.id } });
  }

  sight(...sightings: Sighting[]) {
    return this.client.call('PUT /device/v1/sightings', { body: { sightings } });
  }

  async seal(typed: string, password = 'camera-secret') {
    const { url = '', shown = '' } = parseCameraAddress(typed) ?? {};
    const login = await sealLogin({ url, username: 'admin', password }, this.publicKey);
    return { address: shown, login };
  }

  async giveLogin(address: string, password?: string): Promise<void> {
    await this.admin.call(`POST ${API}/devices/{id}/sources`, {
      params: { id: this.id },
      body: { sources: [await this.seal(address, password)] },
    });
  }

  /** Reports what answers at an address, and gives the source as the dealer then sees it. */
  async report(typed: string, finding: Partial<SourceReport> = {}) {
    const { address } = await this.seal(typed);
    const known = (await this.overview()).sources.filter((each) => each.address === address);
    const { id } = only(known);
    const { revision } = only((await this.assignment()).sources.filter((each) => each.id === id));
    await this.client.call('PUT /device/v1/sources/{id}', {
      params: { id },
      body: { address, revision, outcome: 'connected', channels: [{ channel: 'v1' }], ...finding },
    });
    return only((await this.overview()).sources.filter((each) => each.id === id));
  }

  async connect(address: string, finding?: Partial<SourceReport>) {
    await this.giveLogin(address);
    return this.report(address, finding);
  }

  /** Reports every camera alike. */
  async beat(report: Partial<CameraReport> = {}, firmware = '1.0.0+00000000') {
    const cameras = (await this.assignment()).sources.flatMap((source) => source.cameras);
    const capabilities = ['snapshot', 'restart', 'accept_view'];
    return this.client.call('POST /device/v1/heartbeat', {
      body: {
        sequence: ++this.sequence,
        firmware,
        capabilities: ['upgrade', 'discover'],
        devices: cameras.map(({ serial }) => ({ serial, online: true, capabilities, ...report })),
      },
    });
  }
}
