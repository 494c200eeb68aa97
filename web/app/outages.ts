import { hasReason } from '../../client/connection.ts';

/** The client gives a call up after a minute of outage. An answer is worth sending for as long as the outage lasts. */
export async function throughOutages<Result>(call: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!hasReason(error, 'UNAVAILABLE')) throw error;
    }
  }
}
