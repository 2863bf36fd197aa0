#pragma once

/// Graphs of any size, which run natively and in Wasm. Each returns `size` if all went well.
namespace limits {

/// A chain of memos, each read as it is made, and then updated from its head.
int chain(int size);

/// A chain of memos that is first read from its tail, so that each runs inside the next.
int nested_memos(int size);

/// Effects that each make the next.
int nested_effects(int size);

/// Scopes that each own the next, disposed from the outermost.
int deep_disposal(int size);

/// Effects that share a scope and a signal, woken and then disposed.
int wide_disposal(int size);

}  // namespace limits
