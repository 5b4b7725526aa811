// Working Pangle's operator page.
import { openPage, phone } from "./browser.js";
import { adminKey } from "./host.js";

export async function enterKey(page, key) {
  await page.getByLabel("Admin key").fill(key);
  await page.keyboard.press("Enter");
}

export async function openDesk(t, url) {
  const page = await openPage(t, `${url}/admin`, phone);
  await enterKey(page, adminKey);
  await page.getByRole("heading", { name: "Review" }).waitFor();
  return page;
}

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();
export const cardWith = (page, hasText) => page.locator("#list > div > article", { hasText });

export async function openTab(page, name) {
  await press(page, name);
  await page.getByRole("heading", { name, exact: true }).waitFor();
}
