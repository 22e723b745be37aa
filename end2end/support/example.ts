import { expect, test } from "./game";
import { type Server, serveExample } from "./server";

export interface Example {
  url: string;
  /** The console's warnings and errors in the present test. A test removes those that it expects. */
  warnings: string[];
}

/** Serves one of examples/ for the tests of a file or a group, and fails them on any warning. */
export function useExample(name: string): Example {
  const example: Example = { url: "", warnings: [] };
  let server: Server | undefined;
  test.beforeAll(async () => {
    test.setTimeout(1_200_000);
    server = await serveExample(name);
    example.url = server.url;
  });
  test.afterAll(() => server?.stop());
  test.beforeEach(({ page }) => {
    example.warnings = [];
    page.on("console", (line) => {
      if (/warning|error/.test(line.type())) example.warnings.push(line.text());
    });
  });
  test.afterEach(() => expect(example.warnings).toEqual([]));
  return example;
}
