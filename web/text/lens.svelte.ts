/** The reading tools' settings, which last from round to round. */
export const lens = $state({ reveals: true, decodes: false });
