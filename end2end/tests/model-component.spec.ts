import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { serveExample } from "../support/server";

const sample = (name: string) =>
  readFileSync(new URL(`../../crates/model/tests/model/samples/${name}`, import.meta.url));

let example: Awaited<ReturnType<typeof serveExample>>;
test.beforeAll(async () => {
  test.setTimeout(1_200_000);
  example = await serveExample("trunk-host");
});
test.afterAll(() => example?.stop());

for (const [answer, missing] of Object.entries({
  "404": { status: 404 },
  "its own page": { contentType: "text/html", body: "<!doctype html>" },
})) {
  test(`<Model> finds files in another letter case, where a server answers with ${answer}`, async ({
    page,
  }) => {
    const files = {
      "house.obj": String(sample("letter-case.obj")).replace("letter-case.mtl", "Box.MTL"),
      "box.mtl": sample("letter-case.mtl"),
      "Check.png": sample("check.png"),
    };
    await page.route(/\/(house|box|check)\.(obj|mtl|png)$/i, (route) => {
      const body = files[route.request().url().split("/").at(-1)];
      return route.fulfill(body ? { body } : missing);
    });
    await page.goto(example.url);
    const face = page.getByRole("img", { name: "The same house" }).locator(".face").first();
    const url = `data:image/png;base64,${sample("check.png").toString("base64")}`;
    await expect(face).toHaveCSS("background-image", `url("${url}")`);
  });
}
