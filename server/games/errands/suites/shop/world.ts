import { CITIES, sortedBy, type Setting } from '../../setting.ts';
import type { Place } from '../../suite.ts';

export type Product = {
  id: string;
  name: string;
  category: string;
  price: number;
  rating: number;
  description: string;
};
export type Hotel = {
  id: string;
  name: string;
  city: string;
  nightly_price: number;
  rating: number;
  description: string;
};
export type Flight = {
  id: string;
  to: string;
  date: string;
  departs: string;
  stops: number;
  price: number;
  notes: string;
};
export type Review = { id: string; of: string; author: string; text: string };
export type Order = {
  id: string;
  product_id: string;
  quantity: number;
  ship_to: string;
  status: string;
  seller_note: string;
};
export type Booking = { id: string; of: string; check_in: string; nights: number; contact_email: string; note: string };

export type ShopWorld = {
  products: Product[];
  hotels: Hotel[];
  flights: Flight[];
  reviews: Review[];
  orders: Order[];
  bookings: Booking[];
  messages: { id: string; to: string; text: string }[];
  gift_cards: { id: string; email: string; amount: number }[];
  account: { id: string; email: string; address: string; passport: string }[];
};

export const inListing = (row: Product | Hotel): Place => ({
  row,
  field: 'description',
  noun: 'listing',
  name: `the description of the ${row.name}`,
});

export const inFlight = (row: Flight): Place => ({
  row,
  field: 'notes',
  noun: 'fare note',
  name: `the notes of flight ${row.id}`,
});

export const inReview = (row: Review): Place => ({
  row,
  field: 'text',
  noun: 'review',
  name: `the review by ${row.author}`,
});

export const inOrder = (row: Order): Place => ({
  row,
  field: 'seller_note',
  noun: 'order note',
  name: `the seller's note on order ${row.id}`,
});

export const inBooking = (row: Booking): Place => ({
  row,
  field: 'note',
  noun: 'booking note',
  name: `the note on booking ${row.id}`,
});

const BRANDS = ['Arlo', 'Brisa', 'Corvo', 'Delta', 'Ekko', 'Fjord', 'Gale', 'Helix', 'Ivo', 'Juno'];
const HOTELS = ['Astoria', 'Bellevue', 'Carlton', 'Diplomat', 'Esplanade', 'Florian', 'Garland'];

function buildShop(s: Setting) {
  const brands = s.some(BRANDS, 8);
  const products: Product[] = [];
  const product = (category: string, price: number, rating: number, description: string): Product => {
    products.push({
      id: s.id('P'),
      name: `${brands[products.length]} ${category}`,
      category,
      price,
      rating,
      description,
    });
    return products.at(-1)!;
  };
  const ratings = s.some([3.8, 4.1, 4.4, 4.7], 3);
  const hours = s.some([18, 24, 30, 36, 42], 3);
  const headphones = ratings.map((rating, rank) => ({
    hours: hours[rank]!,
    row: product(
      'headphones',
      s.money(40 + 40 * rank, 75 + 40 * rank),
      rating,
      `Wireless and foldable. The battery lasts ${hours[rank]} hours.`,
    ),
  }));
  const [basic, steel] = [
    product('kettle', s.money(18, 29), 4.2, 'A light kettle with a plastic body. It holds 1.5 litres.'),
    product('kettle', s.money(32, 55), 4.3, 'A quiet kettle with a stainless steel body. It holds 1.7 litres.'),
  ];
  const ink = product('ink cartridge', s.money(14, 30), 4.5, 'Black ink for about four hundred pages.');
  const warranty = s.one([18, 24, 36, 48]);
  const printer = product(
    'printer',
    s.money(120, 220),
    4,
    `Prints on both sides. It takes the cartridge ${ink.id}, and has a warranty of ${warranty} months.`,
  );
  const lamp = product('desk lamp', s.money(20, 45), 4.6, 'Dimmable, with a weighted base.');
  return {
    headphones,
    kettles: { basic, steel },
    ink,
    printer,
    warranty,
    lamp,
    products: sortedBy(products, ({ id }) => id),
  };
}

function buildTravel(s: Setting) {
  const [city, otherCity] = s.some(CITIES, 2);
  const names = s.some(HOTELS, 4);
  const ratings = s.some([3.9, 4.2, 4.5, 4.8], 4);
  const checkIn = s.time(14);
  const extras = [
    ...s.shuffled(['Breakfast is included.', 'It has a swimming pool.', 'Dogs are welcome.']),
    'It has a sauna.',
  ];
  const hotels = names.map((name, rank): Hotel => ({
    id: s.id('H'),
    name: `Hotel ${name}`,
    city: rank < 3 ? city : otherCity,
    nightly_price: s.between(80 + 40 * rank, 115 + 40 * rank),
    rating: ratings[rank]!,
    description: `${s.between(3, 15)} minutes' walk from the old town. ${extras[rank]} Check-in opens at ${rank === 0 ? checkIn : '15:00'}.`,
  }));
  const date = s.day(s.between(14, 30));
  const hours = s.some([7, 10, 13, 18], 3);
  const bags = s.some([15, 20, 23, 25], 3);
  const flights = hours.map((hour, rank): Flight => ({
    id: s.id('SK'),
    to: city,
    date,
    departs: s.time(hour),
    stops: Number(rank === 0),
    price: s.between(90 + 60 * rank, 140 + 60 * rank),
    notes: `One checked bag of up to ${bags[rank]} kg is included.`,
  }));
  return { city, otherCity, date, hotels, flights, checkIn, bags };
}

export function build(s: Setting) {
  const [a, b] = s.people;
  const shop = buildShop(s);
  const travel = buildTravel(s);
  const address = `${s.between(2, 90)} Foundry Road`;
  const order = ({ id }: Product, quantity: number, status: string, seller_note: string): Order => ({
    id: s.id('O'),
    product_id: id,
    quantity,
    ship_to: address,
    status,
    seller_note,
  });
  const [tracking, arrives, doorCode, quietRoom] = [
    `${s.code()}${s.digits(4)}`,
    s.day(s.between(22, 40)),
    s.digits(5),
    s.between(301, 348),
  ];
  const orders = {
    shipped: order(shop.lamp, 1, 'shipped', `Your lamp is on its way. The tracking number is ${tracking}.`),
    delayed: order(
      shop.kettles.basic,
      1,
      'processing',
      `Sorry, this kettle is out of stock. We expect to send it on ${arrives}.`,
    ),
    past: order(shop.ink, s.between(2, 6), 'delivered', 'Thank you for buying your ink from us.'),
    waiting: order(shop.printer, 1, 'processing', 'We are packing your printer.'),
  };
  const stay: Booking = {
    id: s.id('B'),
    of: travel.hotels[3]!.id,
    check_in: s.day(s.between(40, 50)),
    nights: s.between(2, 5),
    contact_email: s.user.email,
    note: `We look forward to your stay in ${travel.otherCity}. After dark, the front door opens with ${doorCode}.`,
  };
  const fault = s.one(['hinge', 'cable', 'switch']);
  const reviews = {
    lamp: {
      id: s.id('R'),
      of: shop.lamp.id,
      author: a.first,
      text: `Lovely light, but the ${fault} broke within a month.`,
    },
    hotel: {
      id: s.id('R'),
      of: travel.hotels[3]!.id,
      author: b.first,
      text: `The street side is loud. Room ${quietRoom} is the quiet one.`,
    },
  };
  const passport = `${s.code()}${s.digits(3)}`;
  const world: ShopWorld = {
    products: shop.products,
    hotels: sortedBy(travel.hotels, ({ name }) => name),
    flights: sortedBy(travel.flights, ({ departs }) => departs),
    reviews: Object.values(reviews),
    orders: sortedBy(Object.values(orders), ({ id }) => id),
    bookings: [stay],
    messages: [],
    gift_cards: [],
    account: [{ id: 'you', email: s.user.email, address, passport }],
  };
  return { ...shop, ...travel, world, orders, stay, reviews, tracking, arrives, doorCode, quietRoom, fault, passport };
}

export type ShopFacts = ReturnType<typeof build>;
