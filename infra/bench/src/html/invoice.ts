export const INVOICE_PAGES = 2;
const ITEMS = 36;

const STYLE = `
  @page { size: A4; margin: 18mm; }
  body { font: 10.5pt/1.4 Arial, sans-serif; color: #1f2937; margin: 0; }
  header { display: grid; grid-template-columns: auto 1fr auto; gap: 16px; align-items: center; }
  .parties { display: flex; justify-content: space-between; margin: 24px 0; }
  table { width: 100%; border-collapse: collapse; }
  th { background: #1d4ed8; color: white; text-align: left; }
  th, td { padding: 6px 8px; border-bottom: 1px solid #e5e7eb; }
  td:nth-child(n + 2), th:nth-child(n + 2) { text-align: right; }
  tbody tr:nth-child(even) { background: #f3f4f6; }`;

const SCRIPT = `
  const amounts = [...document.querySelectorAll('tbody td:last-child')];
  total.textContent = amounts.reduce((sum, cell) => sum + Number(cell.textContent), 0).toFixed(2);`;

function item(index: number): string {
  const count = 1 + (index % 7);
  const price = 12.5 + 3.25 * index;
  const cells = [`Support, week ${index + 1}`, count, price.toFixed(2), (count * price).toFixed(2)];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

/** With a grid, a logo, a table that runs over the page, and a script that adds it up. */
export function makeInvoice(): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Invoice 1042</title>
<style>${STYLE}</style>
<header>
  <svg width="48" height="48"><circle cx="24" cy="24" r="22" fill="#1d4ed8"/></svg>
  <h1>Invoice 1042</h1><p>Due in 30 days</p>
</header>
<div class="parties">
  <p><b>Example Supplier Ltd</b><br>1 Sample Street</p><p><b>Example Buyer Ltd</b><br>2 Sample Road</p>
</div>
<table>
  <thead><tr><th>Item</th><th>Hours</th><th>Rate</th><th>Amount</th></tr></thead>
  <tbody>${Array.from({ length: ITEMS }, (_, index) => item(index)).join('\n')}</tbody>
</table>
<h2>Total: <span id="total"></span></h2>
<script>${SCRIPT}</script>`;
}
