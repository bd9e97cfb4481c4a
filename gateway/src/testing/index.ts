export { DEMO_PASSWORD, demoUserId, MAIN_DEALER, OTHER_DEALER } from '../demo/accounts';
export { demoId } from '../demo/random';
export { TestClient } from './test-client';
export { TestCustomers } from './test-customers';
export { TestFleet } from './test-fleet';
export { TEST_START, TestGateway } from './test-gateway';
