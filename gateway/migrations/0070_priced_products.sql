-- An order's total is above zero, so a product without a price could never be ordered.
alter table products add constraint products_priced check (partner_price > 0);
