import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Runs axe on the page as it is now. `what` names that state in a failure. */
export async function expectAccessible(page: Page, what: string): Promise<void> {
  // The level's own nodes are hidden from assistive technology, and too many to check quickly.
  const { violations } = await new AxeBuilder({ page }).exclude("doom-level").analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`),
  );
  expect.soft(found, what).toEqual([]);
}
