// An AT-SPI client, for gjs. It prints each event that it hears, and answers each line of input:
// a JSON array of a command, the role and name of an object, and the command's arguments.

import Atspi from "gi://Atspi?version=2.0";
import Gio from "gi://Gio";
import GLib from "gi://GLib";

const { SCREEN, WINDOW } = Atspi.CoordType;

const children = (object) =>
  Array.from({ length: object.get_child_count() }, (_, at) => object.get_child_at_index(at));
const everything = (object) => [object, ...children(object).flatMap(everything)];
const describe = (object) => `${object.get_role_name()} "${object.get_name()}"`;
const rectangle = ({ x, y, width, height }) => [x, y, width, height];

const statesOf = (object) =>
  Object.keys(Atspi.StateType)
    .filter((name) => /^[A-Z]/.test(name) && object.get_state_set().contains(Atspi.StateType[name]))
    .map((name) => name.toLowerCase());

/** An object is looked for once, and then held, even if it goes. */
const held = new Map();

function find(description) {
  const found =
    held.get(description) ??
    everything(Atspi.get_desktop(0)).find((each) => describe(each) === description);
  if (!found) throw new Error(`there is no ${description}`);
  held.set(description, found);
  return found;
}

const { Action, Component, EditableText, Table, Text, Value } = Atspi;
const call = (face, method, ...args) => face.prototype[method].call(...args);

const commands = {
  tree: (object) => everything(object).map(describe),
  states: (object) => (object.clear_cache(), statesOf(object)),
  attributes: (object) => object.get_attributes(),
  relations: (object) => object.get_relation_set().map((each) => describe(each.get_target(0))),
  press: (object) => call(Action, "do_action", object, 0),
  focus: (object) => call(Component, "grab_focus", object),
  extents: (object) => rectangle(call(Component, "get_extents", object, SCREEN)),
  at(object, x, y) {
    const inner = call(Component, "get_accessible_at_point", object, x, y, SCREEN);
    return inner ? commands.at(inner, x, y) : describe(object);
  },
  text: (object) => call(Text, "get_text", object, 0, -1),
  words: (object) =>
    everything(object)
      .filter((each) => each.get_interfaces().includes("Text"))
      .map(commands.text)
      .filter(Boolean)
      .join(" "),
  unit: (object, offset, unit) =>
    call(Text, "get_string_at_offset", object, offset, Atspi.TextGranularity[unit]).content,
  select: (object, from, to) => call(Text, "set_selection", object, 0, from, to),
  character: (object, offset) =>
    rectangle(call(Text, "get_character_extents", object, offset, WINDOW)),
  offset: (object, x, y) => call(Text, "get_offset_at_point", object, x, y, WINDOW),
  fill: (object, text) => call(EditableText, "set_text_contents", object, text),
  insert: (object, at, text) => call(EditableText, "insert_text", object, at, text, -1),
  erase: (object, from, to) => call(EditableText, "delete_text", object, from, to),
  value: (object) =>
    ["minimum", "current", "maximum"].map((which) => call(Value, `get_${which}_value`, object)),
  slide: (object, value) => call(Value, "set_current_value", object, value),
  header: (object, column) => describe(call(Table, "get_column_header", object, column)),
};

function answer(line) {
  const [command, description, ...args] = JSON.parse(line);
  try {
    print(`answer ${JSON.stringify({ value: commands[command](find(description), ...args) })}`);
  } catch (error) {
    print(`answer ${JSON.stringify({ error: String(error) })}`);
  }
}

const input = new Gio.DataInputStream({ base_stream: new Gio.UnixInputStream({ fd: 0 }) });
function listen() {
  input.read_line_async(GLib.PRIORITY_DEFAULT, null, (_, result) => {
    answer(input.read_line_finish_utf8(result)[0]);
    listen();
  });
}

const events = Atspi.EventListener.new((event) => {
  const { type, source, detail1, any_data: data } = event;
  const text = /text-changed|announcement/.test(type) ? ` ${data.get_string?.() ?? data}` : "";
  print(`${type} ${describe(source)} ${detail1}${text}`);
});
for (const family of ["object", "window"]) events.register(family);

const keys = Atspi.DeviceListener.new((key) => (print(`key ${key.event_string}`), false));
const { KeyEventType, KeyListenerSyncType } = Atspi;
const presses = 1 << KeyEventType.PRESSED;
Atspi.register_keystroke_listener(keys, null, 0, presses, KeyListenerSyncType.SYNCHRONOUS);

listen();
print("listening");
Atspi.event_main();
