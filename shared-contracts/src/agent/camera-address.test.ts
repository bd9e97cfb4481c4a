import { isShownAddress, parseCameraAddress } from './camera-address';

test.each([
  ['192.0.2.7', 'onvif', 'http://192.0.2.7/onvif/device_service'],
  [' 192.0.2.7:8080 ', 'onvif', 'http://192.0.2.7:8080/onvif/device_service'],
  ['https://door.example/onvif/main', 'onvif', 'https://door.example/onvif/main'],
  ['RTSP://192.0.2.7/cam?channel=2&subtype=0', 'rtsp', 'rtsp://192.0.2.7/cam?channel=2&subtype=0'],
  ['rtsp://[2001:db8::7]:554/live', 'rtsp', 'rtsp://[2001:db8::7]:554/live'],
])('reads %s', (typed, protocol, url) => {
  expect(parseCameraAddress(typed)).toEqual({ protocol, url, shown: url });
});

test.each([
  ['p@ss#1%:x', 'p@ss#1%:x'],
  ['a/b?c', 'a/b?c'],
  ['p%40ss%231%25%3Ax', 'p@ss#1%:x'],
])('takes the password %s out of the address', (typed, password) => {
  expect(parseCameraAddress(`rtsp://admin:${typed}@192.0.2.7/live`)).toEqual({
    protocol: 'rtsp',
    url: 'rtsp://192.0.2.7/live',
    shown: 'rtsp://192.0.2.7/live',
    username: 'admin',
    password,
  });
});

test.each([
  ['rtsp://192.0.2.7/v?user=a&pwd=se_cret&n=1', 'rtsp://192.0.2.7/v?user=a&pwd=***&n=1'],
  [
    'rtsp://192.0.2.7/user=a_password=s3_channel=1',
    'rtsp://192.0.2.7/user=a_password=***_channel=1',
  ],
])('hides the password inside %s', (typed, shown) => {
  expect(parseCameraAddress(typed)).toMatchObject({ url: typed, shown });
  expect(isShownAddress(shown)).toBe(true);
  expect(isShownAddress(typed)).toBe(false);
});

test.each([
  '',
  'file:///etc/hosts',
  'ftp://192.0.2.7',
  'rtsp://',
  '192.0.2.7 -i x',
  'rtsp://h/?pwd=***',
])('refuses "%s"', (typed) => {
  expect(parseCameraAddress(typed)).toBeUndefined();
});

test('an address with a login is not fit to show', () => {
  expect(isShownAddress('rtsp://admin:secret@192.0.2.7/live')).toBe(false);
});
