export type { Cart, Order, Product } from './operations';
export * from './states';
