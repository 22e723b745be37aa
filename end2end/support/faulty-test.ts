import { type FaultyServer, serveFaulty } from "./faulty-server";
import { test as base } from "./game";

/** The game's `test`, with a faulty server that is stopped afterwards. */
export const test = base.extend<{ server: FaultyServer }>({
  server: async ({ baseURL }, use) => {
    const server = await serveFaulty(baseURL);
    await use(server);
    server.stop();
  },
});
