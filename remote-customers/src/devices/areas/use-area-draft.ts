import type { DetectionArea, DeviceDetail } from '@portal/shared-contracts/devices';
import { useHold } from '@portal/shared-ui/core';
import { useWrite } from '@portal/shared-ui/page';
import { useState } from 'react';

interface Draft {
  areas: DetectionArea[];
  /** The device's version that the draft is based on. */
  version: number;
  isSaved?: boolean;
}

/** A camera's areas: the stored ones until the first change, and from then on the user's own. */
export function useAreaDraft(device: DeviceDetail) {
  const write = useWrite();
  const [held, setHeld] = useState<Draft>();
  // A saved draft stands in until the page has read the version that holds it.
  const draft = held?.isSaved && device.version >= held.version ? undefined : held;
  const { areas, version } = draft ?? {
    areas: device.settings?.detection_areas ?? [],
    version: device.version,
  };
  const isEdited = draft !== undefined && !draft.isSaved;
  useHold('unsaved', isEdited);

  return {
    areas,
    isEdited,
    isOutdated: isEdited && device.version > version,
    change: (next: DetectionArea[]): void => setHeld({ areas: next, version }),
    keepOnTop: (): void => setHeld({ areas, version: device.version }),
    discard: (): void => setHeld(undefined),
    save: async (): Promise<void> => {
      const saved = await write('PUT /cf/v1/dealer-management/devices/{id}', {
        params: { id: device.id },
        body: { version, detection_areas: areas },
      });
      setHeld(
        (latest) =>
          latest && { ...latest, version: saved.version, isSaved: latest.areas === areas },
      );
    },
  };
}
