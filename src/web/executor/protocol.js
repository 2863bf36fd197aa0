// The numbers of include/weft/view/protocol.hpp, which says what each means.

export const VERSION = 1;

export const BUILD = 0;
export const DEFINE = 1;
export const CLONE = 2;
export const INSERT_BEFORE = 3;
export const APPEND = 4;
export const CLEAR = 5;
export const REMOVE = 6;
export const RELEASE = 7;
export const SET_TEXT = 8;
export const SET_ATTRIBUTE = 9;
export const REMOVE_ATTRIBUTE = 10;
export const ADD_CLASSES = 11;
export const REMOVE_CLASSES = 12;
export const SET_STYLE = 13;
export const SET_VALUE = 14;
export const SET_CHECKED = 15;
export const FOCUS = 16;
export const SCROLL_INTO_VIEW = 17;
export const SCROLL_TO = 18;
export const SELECT = 19;

export const OPEN = 0;
export const CLOSE = 1;
export const TEXT = 2;
export const KEEP = 3;
export const ATTRIBUTE = 4;
export const CLASSES = 5;
export const STYLE = 6;
export const LISTEN = 7;

export const TERM_WORDS = 3;

export const CAPTURE = 1;
export const PREVENT_DEFAULT = 2;
export const STOP_PROPAGATION = 4;
export const ONCE = 8;
export const SELF = 16;
export const PASSIVE = 32;
export const CAPTURE_POINTER = 64;
export const ANYWHERE = 128;

export const DEFAULT_PREVENTED = 1;
export const PROPAGATION_STOPPED = 2;

export const RESIZE_EVENT = "weft-resize";
export const RESET_EVENT = "weft-reset";
export const CLOSE_EVENT = "weft-close";
