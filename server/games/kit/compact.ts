/**
 * A copy whose strings take one byte a character where they can. In V8, a piece cut from a text with one curly quote
 * takes two, and so does all that is joined to it, which makes an item much slower to search and to send.
 */
export const compact = <Data>(data: Data): Data => JSON.parse(JSON.stringify(data)) as Data;
