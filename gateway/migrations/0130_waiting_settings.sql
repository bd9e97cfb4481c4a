-- Settings that were cancelled when their customer became restricted never reached the device.
-- They wait again, and are handed over once the dealer has full access.
update device_commands command set state = 'queued', finished_at = null
from devices device
where device.id = command.device_id
  and command.type = 'configure'
  and command.state = 'cancelled'
  and device.removed_at is null
  and (device.capabilities is null or device.capabilities @> '"configure"')
  and not exists (
    select from device_commands later
    where later.device_id = command.device_id and later.type = 'configure'
      and later.position > command.position
  );
