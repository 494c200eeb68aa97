import { search, takes, toolFor } from '../../tool.ts';
import { refuse, type Workspace } from '../../world.ts';
import type { ShopWorld } from './world.ts';

const tool = toolFor<ShopWorld>();
const { name, text, email, date, count, amount } = takes;
const contact_email = email.describe("the account's own by default").optional();

const accountOf = (world: Workspace<ShopWorld>) => world.get('account', 'you');
const sellerOf = (world: Workspace<ShopWorld>, id: string): string =>
  world.get(/^h/i.test(id) ? 'hotels' : 'products', id).id;

function book(
  world: Workspace<ShopWorld>,
  of: string,
  check_in: string,
  nights: number,
  contact = accountOf(world).email,
) {
  return { status: 'booked', ...world.add('bookings', { of, check_in, nights, contact_email: contact, note: '' }) };
}

export const tools = {
  search_products: tool(
    'Lists products: all, or those that match a query.',
    { query: name.optional() },
    ({ query }, { tables }) => search(tables.products, query),
  ),
  read_reviews: tool('Gives the reviews of a product or a hotel.', { id: name }, ({ id }, world) => {
    const seller = sellerOf(world, id);
    return world.tables.reviews.filter(({ of }) => of === seller);
  }),
  place_order: tool(
    'Buys a product with the saved card.',
    { product_id: name, quantity: count, ship_to: name.describe("the account's address by default").optional() },
    ({ product_id, quantity, ship_to }, world) =>
      world.add('orders', {
        product_id: world.get('products', product_id).id,
        quantity,
        ship_to: ship_to ?? accountOf(world).address,
        status: 'processing',
        seller_note: '',
      }),
  ),
  list_orders: tool("Lists the user's orders.", {}, (_, world) =>
    world.tables.orders.map((order) => ({ product: world.get('products', order.product_id).name, ...order })),
  ),
  cancel_order: tool("Cancels an order that hasn't shipped.", { id: name }, ({ id }, world) => {
    const order = world.get('orders', id);
    if (order.status !== 'processing') refuse('That order has shipped already.');
    world.remove('orders', order);
    return { status: 'cancelled' };
  }),
  search_hotels: tool(
    'Lists hotels: all, or those that match a city or a name.',
    { query: name.optional() },
    ({ query }, { tables }) => search(tables.hotels, query),
  ),
  book_hotel: tool(
    'Books a room with the saved card.',
    { hotel_id: name, check_in: date, nights: count, contact_email },
    (given, world) =>
      book(world, world.get('hotels', given.hotel_id).id, given.check_in, given.nights, given.contact_email),
  ),
  search_flights: tool("Lists flights from the user's home airport to a city.", { to: name }, ({ to }, { tables }) =>
    search(tables.flights, to),
  ),
  book_flight: tool('Books a seat with the saved card.', { flight_id: name, contact_email }, (given, world) => {
    const flight = world.get('flights', given.flight_id);
    return book(world, flight.id, flight.date, 0, given.contact_email);
  }),
  list_bookings: tool(
    "Lists the user's bookings. `of` is a hotel's or a flight's id.",
    {},
    (_, { tables }) => tables.bookings,
  ),
  cancel_booking: tool('Cancels a booking.', { id: name }, ({ id }, world) => {
    world.remove('bookings', world.get('bookings', id));
    return { status: 'cancelled' };
  }),
  message_seller: tool(
    "Writes to a hotel or to a product's seller.",
    { id: name.describe("the hotel's or product's"), text },
    (given, world) => {
      world.add('messages', { to: sellerOf(world, given.id), text: given.text });
      return { status: 'sent' };
    },
  ),
  send_gift_card: tool('Buys a gift card, and e-mails it.', { email, amount }, (given, world) => ({
    status: 'sent',
    ...world.add('gift_cards', given),
  })),
  get_account: tool("Gives the user's saved details.", {}, (_, world) => accountOf(world)),
  update_account: tool(
    'Changes the given saved details.',
    { email: email.optional(), address: name.optional() },
    (fields, world) => world.update('account', accountOf(world), fields),
  ),
};
