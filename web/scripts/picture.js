// Draws docs/images/page.png from the built page.
import { openPhone, withPage } from "./phone.js";

const SCREENS = [
  ["#hand?cards=Ah.2h.3h.5h.9s.2s.7d.3d.6c.4c&up=4h.5c.8d", "light"],
  ["#play", "light"],
  ["#practise?kind=sum&level=2&seed=3", "dark", "he"],
];

await withPage(async (browser, address) => {
  const shots = [];
  for (const [link, colorScheme, locale] of SCREENS) {
    const page = await openPhone(browser, address + link, { colorScheme, locale });
    if (link === "#play") {
      await page.getByRole("button", { name: "Deal" }).click();
      for (let moves = 0; moves < 4; moves++) {
        await page.waitForTimeout(700); // The page takes a quicker tap for a slip.
        await page
          .locator(
            "[data-do=pass], .middle .down[aria-disabled=false], .held .new[aria-disabled=false]",
          )
          .first()
          .click();
      }
      await page.locator(".prompt.asking").waitFor();
    } else if (link.startsWith("#hand")) {
      await page.locator(".advice").waitFor();
    }
    await page.waitForTimeout(1500);
    shots.push((await page.screenshot()).toString("base64"));
  }
  const sheet = await browser.newPage({ viewport: { width: 1160, height: 760 } });
  const look = "margin: 10px; border-radius: 20px; outline: 3px solid #333";
  const images = shots.map((shot) => `<img style="${look}" src="data:image/png;base64,${shot}">`);
  await sheet.setContent(`<body style="margin: 0 10px; display: flex">${images.join("")}`);
  await sheet.screenshot({ path: "../docs/images/page.png", omitBackground: true });
});
