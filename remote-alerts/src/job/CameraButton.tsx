import { Button } from '@portal/shared-ui/core';
import { useRef } from 'react';
import type { ReactNode } from 'react';

interface CameraButtonProps {
  label: string;
  icon: ReactNode;
  onPicture: (file: File) => Promise<void>;
}

/** A phone offers its camera or its pictures, and a computer its files. */
export function CameraButton({ label, icon, onPicture }: CameraButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        aria-label={label}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void onPicture(file);
          target.value = '';
        }}
      />
    </>
  );
}
