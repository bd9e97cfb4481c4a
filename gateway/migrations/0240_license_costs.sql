-- What the dealer paid for one license of an order. Null for a license from a key, which has no order.
create function price_paid(order_id uuid, product_id uuid) returns integer language sql stable
return (
  select max((item ->> 'unit_price')::integer)
  from orders, jsonb_array_elements(items) item
  where orders.id = price_paid.order_id and item ->> 'productId' = price_paid.product_id::text
);

-- Licenses that were bought and assigned together cost the same each month, so they share a row. An
-- order's prices never change and a device never changes its customer, so only `licenses` is watched.
call keep_tally(
  'license_term_tallies', 'licenses',
  'dealer_id, (select customer_id from devices where devices.id = device_id) as customer_id,'
  ' price_paid(order_id, product_id) as price, starts_on, ends_on',
  lookup => 'dealer_id, ends_on, starts_on', condition => 'starts_on is not null'
);
create index on license_term_tallies (customer_id, ends_on);
call scope_table('license_term_tallies', 'customer_id');
revoke insert, update, delete on license_term_tallies from portal_dealer;

create index payments_by_customer_and_month on payments (customer_id, month)
  include (dealer_id, dealer_net);
drop index payments_customer_id_idx;

analyze license_term_tallies;
