import { z } from 'zod';

export const serverInfoSchema = z.object({
  version: z.string(),
  public_url: z.string().nullable().describe('The address to put in invitations, where the server knows one.'),
  ephemeral: z.boolean().describe("True when the data won't outlive this container."),
});
export type ServerInfo = z.infer<typeof serverInfoSchema>;
