import { useHost, useParams } from '@portal/shared-ui/core';
import { keepForOffline } from '@portal/shared-ui/offline';
import { Loaded, useRead } from '@portal/shared-ui/page';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { JobList } from './JobList';
import { MyJob } from './MyJob';

/** The list and each job come in one file and from one read, so that all of them work without a signal. */
export default function MyJobs(): ReactNode {
  const host = useHost();
  const { id } = useParams();
  const read = useRead(
    'GET /cf/v1/dealer-management/my_jobs',
    {},
    { live: ['work', 'devices', 'customers'] },
  );
  const [isKept, setIsKept] = useState(false);
  const hasJobs = read.data !== undefined;

  useEffect(() => {
    if (!hasJobs) return;
    // It fails without a signal, and what was kept earlier then stays.
    keepForOffline(host).then(setIsKept, () => undefined);
  }, [host, hasJobs]);

  // A failed read leaves the last one on screen.
  if (!read.data)
    return (
      <Loaded read={read} isPage>
        {() => null}
      </Loaded>
    );
  return id ? (
    <MyJob key={id} id={id} jobs={read.data.results} />
  ) : (
    <JobList jobs={read.data} isKept={isKept} />
  );
}
