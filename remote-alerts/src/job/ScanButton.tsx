import { useToast } from '@portal/shared-ui/core';
import { ScanBarcode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../work-orders/locales';
import { CameraButton } from './CameraButton';

type Detector = new () => { detect: (image: ImageBitmap) => Promise<{ rawValue: string }[]> };

/** Reads the barcodes on a label, in the browsers that can. In the others there is no button. */
export function ScanButton({ onCodes }: { onCodes: (codes: string[]) => void }): ReactNode {
  const t = useT();
  const toast = useToast();
  const { BarcodeDetector } = window as { BarcodeDetector?: Detector };
  if (!BarcodeDetector) return null;

  const scan = async (file: File): Promise<void> => {
    const found = await createImageBitmap(file)
      .then((image) => new BarcodeDetector().detect(image))
      .catch(() => []);
    if (found.length === 0) toast.error(t('job.scan-nothing'));
    else onCodes(found.map(({ rawValue }) => rawValue.trim()));
  };
  return <CameraButton label={t('job.scan')} icon={<ScanBarcode />} onPicture={scan} />;
}
