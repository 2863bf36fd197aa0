// A pretend shop, which keeps nothing and charges nobody. server.mjs serves it, and the docs site,
// which has no server, calls `answer` within the page.

const declinedCard = "4000000000000002";

/** @param {any} purchase */
export function verdictOn(purchase) {
  if (!purchase?.order?.email || !purchase.card?.number) return { status: 400, body: {} };
  if (purchase.card.number === declinedCard) return { status: 403, body: {} };
  return { status: 201, body: { reference: `W-${Math.floor(1e5 + 9e5 * Math.random())}` } };
}

/** @param {Request} request */
export async function answer(request) {
  const { status, body } = verdictOn(await request.json().catch(() => undefined));
  return Response.json(body, { status });
}
