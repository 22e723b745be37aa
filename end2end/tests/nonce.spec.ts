import { expect, test } from "../support/game";
import { difference, screenshotOf } from "../support/screenshots";

test.use({ viewport: { width: 480, height: 360 } });

test("under a policy that allows only styles with the page's nonce, the picture is the same", async ({
  game,
  page,
}) => {
  const link = "iwad=freedoom1.wad&map=E1M1&look=enhanced&still=1";
  await game.open(link);
  const usual = await screenshotOf(page);

  await page.route(/\/play\/\?/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/<(style|script)\b/g, '<$1 nonce="once"');
    const headers = {
      "content-type": "text/html",
      "content-security-policy": "style-src 'self' 'nonce-once'",
    };
    await route.fulfill({ body, headers });
  });
  await game.open(link);
  expect(
    await game.root
      .locator("style")
      .evaluateAll((styles) => styles.filter(({ sheet }: HTMLStyleElement) => !sheet).length),
  ).toBe(0);
  await expect.poll(async () => difference(usual, await screenshotOf(page)).whole).toBeLessThan(0.005);
  await expect(page.addStyleTag({ content: "p {}" }), "the policy is in force").rejects.toThrow();
});
