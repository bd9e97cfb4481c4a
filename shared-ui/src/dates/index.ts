// Date pickers weigh about 30 kB, so import this tier only from a lazily loaded part.
export { DayPicker, DayRangePicker } from './day-pickers';
