export default { note: 'Wording A' };
