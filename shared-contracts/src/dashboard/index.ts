export type { AttentionItem, Dashboard, FleetCount, HealthDay } from './operations';
