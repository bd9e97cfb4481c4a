export type { Cart, Order, Product } from './operations';
export * from './states';
export type { PaymentMismatch } from './payment-operations';
