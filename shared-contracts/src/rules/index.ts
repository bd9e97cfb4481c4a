export * from './clean-text';
export * from './constants';
export * from './contact';
export * from './limits';
export * from './money';
export * from './password';
export * from './time-zones';
export * from './typed-values';
