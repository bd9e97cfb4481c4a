import type { Sighting, SourceReport } from '@portal/shared-contracts/agent';
import type { CommandType } from '@portal/shared-contracts/devices';
import type { CameraReport } from './cameras/monitor';
import type { Command } from './commands';
import { log } from './messages';
import { isRefusal } from './portal';
import type { Portal } from './portal';

/** Tells the gateway what the agent has found. */
export class Reporter {
  private sequence = 0;
  private sentSources = new Map<string, string>();

  constructor(
    private readonly portal: Portal,
    private readonly self: { firmware: string; capabilities: CommandType[] },
  ) {}

  /** Gives the open commands. */
  async sendHeartbeat(devices: CameraReport[]): Promise<Command[]> {
    const send = () =>
      this.portal.call('POST /device/v1/heartbeat', {
        body: { ...this.self, sequence: ++this.sequence, devices },
      });
    const reply = await send();
    if (reply.accepted) return reply.commands;

    // The count isn't kept across a restart.
    this.sequence = reply.sequence;
    return (await send()).commands;
  }

  /** Sends those that have changed, and says whether there were any. */
  async sendSources(reports: { id: string; report: SourceReport }[]): Promise<boolean> {
    const sent = new Map<string, string>();
    let hasNews = false;
    for (const { id, report: body } of reports) {
      const text = JSON.stringify(body);
      if (text !== this.sentSources.get(id)) {
        await unlessRefused(
          this.portal.call('PUT /device/v1/sources/{id}', { params: { id }, body }),
        );
        hasNews = true;
      }
      sent.set(id, text);
    }
    this.sentSources = sent;
    return hasNews;
  }

  async sendSightings(sightings: Sighting[]): Promise<void> {
    await this.portal.call('PUT /device/v1/sightings', { body: { sightings } });
  }
}

/** A refused report of one source mustn't hold up the heartbeat. */
async function unlessRefused(call: Promise<unknown>): Promise<void> {
  try {
    await call;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    log(error.message);
  }
}
