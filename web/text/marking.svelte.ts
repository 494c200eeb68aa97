/** Whether hidden and look-alike characters are marked. It lasts from round to round. */
export const marking = $state({ isOn: true });
