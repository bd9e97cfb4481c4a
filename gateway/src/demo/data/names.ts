// All invented. Phone numbers are in the 555-01xx range and addresses end in .example.

export const MAIN_CUSTOMERS = [
  'Alder Creek Dental',
  'Anchor Point Marina',
  'Arroyo Self Storage',
  'Bayview Montessori',
  'Blue Heron Apartments',
  'Brightwater Car Wash',
  'Cedar & Pine Hardware',
  'Coastline Credit Union',
  'Copper Kettle Bakery',
  'Delta Freight Yard',
  'Driftwood Inn',
  'Eastgate Pharmacy',
  'Evergreen Senior Living',
  'Fairmount Auto Group',
  'Foothill Veterinary Clinic',
  'Golden Lotus Market',
  'Granite Peak Fitness',
  'Hillcrest Academy',
  'Ironwood Brewing',
  'Juniper Coworking',
  'Kingfisher Seafoods',
  'Lakeside Tennis Club',
  'Larkspur Garden Center',
  'Madrone Winery',
  'Mesa Verde Grocers',
  'Northstar Cold Storage',
  'Oak Hollow Library',
  'Orchard Lane Pediatrics',
  'Pacific Tile & Stone',
  'Quarry Road Fuel',
  'Redwood Print Works',
  'Riverbend Community Church',
  'Saltgrass Diner',
  'Sierra Lumber Supply',
  'Summit Parking',
  'Tidewater Logistics',
  'Union Square Optical',
  'Valley Farm Equipment',
  'Willow Park Cinemas',
  '华美食品批发',
];

export const OTHER_CUSTOMERS = [
  'Big Sky Feed & Seed',
  'Cottonwood Bank',
  'Flint Hills Motors',
  'Meadowlark Schools',
  'Sunflower Dairy',
  'Wheatland Grain Co-op',
];

export interface Town {
  city: string;
  state: string;
  zip: string;
  areaCode: string;
  timezone: string;
}

export const WESTERN_TOWNS: Town[] = [
  { city: 'Oakland', state: 'CA', zip: '94607', areaCode: '510', timezone: 'America/Los_Angeles' },
  { city: 'San Jose', state: 'CA', zip: '95112', areaCode: '408', timezone: 'America/Los_Angeles' },
  {
    city: 'Sacramento',
    state: 'CA',
    zip: '95814',
    areaCode: '916',
    timezone: 'America/Los_Angeles',
  },
  {
    city: 'Santa Rosa',
    state: 'CA',
    zip: '95404',
    areaCode: '707',
    timezone: 'America/Los_Angeles',
  },
  { city: 'Reno', state: 'NV', zip: '89501', areaCode: '775', timezone: 'America/Los_Angeles' },
  { city: 'Boise', state: 'ID', zip: '83702', areaCode: '208', timezone: 'America/Boise' },
  { city: 'Denver', state: 'CO', zip: '80202', areaCode: '303', timezone: 'America/Denver' },
];

export const PLAINS_TOWNS: Town[] = [
  { city: 'Wichita', state: 'KS', zip: '67202', areaCode: '316', timezone: 'America/Chicago' },
  { city: 'Omaha', state: 'NE', zip: '68102', areaCode: '402', timezone: 'America/Chicago' },
];

export const FIRST_NAMES = [
  'Amara',
  'Ben',
  'Carmen',
  'Dev',
  'Elena',
  'Frank',
  'Grace',
  'Hugo',
  'Imani',
  'Jun',
  'Kara',
  'Luis',
  'Maya',
  'Omar',
  'Rosa',
  'Tom',
];
export const LAST_NAMES = [
  'Adler',
  'Brooks',
  'Castillo',
  'Dunn',
  'Ellis',
  'Flores',
  'Gupta',
  'Hale',
  'Kim',
  'Novak',
  'Okafor',
  'Park',
  'Silva',
  'Walsh',
];
export const STREETS = [
  'Market St',
  'Harbor Blvd',
  'Mill Rd',
  'Alameda Ave',
  'Canyon Way',
  'Depot St',
  'Lincoln Ave',
];
export const SITE_NAMES = ['Main building', 'Warehouse', 'North branch', 'Downtown'];
export const CAMERA_SPOTS = [
  'Front door',
  'Lobby',
  'Parking lot',
  'Loading dock',
  'Back door',
  'Hallway',
  'Register',
  'Stockroom',
  'Side gate',
  'Office',
  'Stairwell',
  'Driveway',
];
