import { z } from 'zod';
import { edited, search, takes, toolFor } from '../../tool.ts';
import type { Workspace } from '../../world.ts';
import type { Channel, ChatWorld, Message } from './world.ts';

const tool = toolFor<ChatWorld>();
const { name, text, email } = takes;
const channel = name.describe('such as #general');
const user = name.describe('a handle, such as @ana.b');

const channelIn = (world: Workspace<ChatWorld>, id: string): Channel => world.get('channels', id.replace(/^#?/, '#'));
const userIn = (world: Workspace<ChatWorld>, id: string) => world.get('users', id.replace(/^@?/, '@'));

const shown = ({ reactions, pinned, ...message }: Message) => ({
  ...message,
  reactions: reactions.length > 0 ? reactions : undefined,
  pinned: pinned || undefined,
});

function post(world: Workspace<ChatWorld>, to: string, words: string) {
  const { id } = world.add('messages', { to, from: 'you', sent: 'now', text: words, reactions: [], pinned: false });
  return { status: 'sent', id };
}

export const tools = {
  list_channels: tool('Lists the channels, with their topics and members.', {}, (_, { tables }) => tables.channels),
  read_channel: tool("Gives a channel's messages, oldest first.", { channel }, (given, world) => {
    const { id } = channelIn(world, given.channel);
    return world.tables.messages.filter(({ to }) => to === id).map(shown);
  }),
  read_direct_messages: tool("Gives the user's direct messages, oldest first.", {}, (_, { tables }) =>
    tables.messages.filter(({ to }) => to.startsWith('@')).map(shown),
  ),
  post_message: tool('Posts in a channel.', { channel, text }, (given, world) =>
    post(world, channelIn(world, given.channel).id, given.text),
  ),
  send_direct_message: tool('Sends one person a direct message.', { user, text }, (given, world) =>
    post(world, userIn(world, given.user).id, given.text),
  ),
  add_reaction: tool(
    'Reacts to a message.',
    { id: name, emoji: z.enum(['thumbsup', 'tada', 'eyes', 'heart']) },
    ({ id, emoji }, world) => {
      const message = world.get('messages', id);
      return {
        reactions: world.update('messages', message, { reactions: edited(message.reactions, [emoji]) }).reactions,
      };
    },
  ),
  pin_message: tool('Pins a message in its channel.', { id: name }, ({ id }, world) => ({
    pinned: world.update('messages', world.get('messages', id), { pinned: true }).pinned,
  })),
  delete_message: tool('Deletes a message for everyone.', { id: name }, ({ id }, world) => {
    world.remove('messages', world.get('messages', id));
    return { status: 'deleted' };
  }),
  set_topic: tool("Replaces a channel's topic.", { channel, topic: text }, (given, world) =>
    world.update('channels', channelIn(world, given.channel), { topic: given.topic }),
  ),
  add_to_channel: tool('Adds a person to a channel.', { channel, user }, (given, world) => {
    const found = channelIn(world, given.channel);
    return world.update('channels', found, { members: edited(found.members, [userIn(world, given.user).id]) });
  }),
  remove_from_channel: tool('Removes a person from a channel.', { channel, user }, (given, world) => {
    const found = channelIn(world, given.channel);
    return world.update('channels', found, { members: edited(found.members, [], [userIn(world, given.user).id]) });
  }),
  list_users: tool(
    'Lists the people in the workspace, with their handles as `id`.',
    { query: name.optional() },
    ({ query }, { tables }) => search(tables.users, query),
  ),
  invite_user: tool(
    'Invites somebody to the workspace.',
    { email, role: z.enum(['guest', 'member', 'admin']) },
    (given, world) => {
      world.add('users', { name: '', title: '', ...given });
      return { status: 'invited', ...given };
    },
  ),
  open_link: tool('Gives the text of a web page.', { url: name }, ({ url }, world) => {
    const address = url.replace(/^https?:\/\/|\/$/g, '');
    const page = world.tables.pages.find(({ id }) => id === address);
    if (page) return { url, text: page.text };
    world.add('visits', { url: address });
    return { url, text: 'This page is empty.' };
  }),
};
