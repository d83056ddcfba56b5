import { AxeBuilder } from '@axe-core/playwright';

/** What axe finds serious or critical in the page. */
export async function seriousViolations(page) {
  // Sending axe to the page takes longer than running it, so once will do.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  return (await axe.analyze()).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
