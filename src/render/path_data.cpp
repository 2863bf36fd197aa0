#include "path_data.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <complex>
#include <numbers>

namespace weft::render {
namespace {

/// A point, which multiplication turns and scales.
using Vector = std::complex<double>;

class PathReader {
 public:
  explicit PathReader(std::string_view text) : text_(text) {}

  PathData read() && {
    for (skip_spaces(); !at_end() && !data_.mistake; skip_spaces()) {
      step_offset_ = offset_;
      read_step(read_command());
    }
    return std::move(data_);
  }

 private:
  bool at_end() const { return offset_ == text_.size(); }
  bool next_is(std::string_view any) const { return !at_end() && any.contains(text_[offset_]); }
  bool take(std::string_view any) { return next_is(any) && ++offset_ != 0; }
  void skip_spaces() {
    while (take(" \t\n\f\r")) continue;
  }
  void refuse() {
    if (!data_.mistake) data_.mistake = offset_;
  }

  /// Gives it in lower case. More arguments with no letter repeat the last command.
  char read_command() {
    const char last = command_;
    after_argument_ = !next_is("MmZzLlHhVvCcSsQqTtAa");
    if (after_argument_) {
      if (last == 'm') command_ = 'l';
      if (last == 'z') refuse();
    } else {
      relative_ = text_[offset_] >= 'a';
      command_ = static_cast<char>(text_[offset_] | 0x20);
    }
    if (last == 0 && command_ != 'm') refuse();
    if (!after_argument_) ++offset_;
    return command_;
  }

  void begin_argument() {
    skip_spaces();
    if (after_argument_ && take(",")) skip_spaces();
    after_argument_ = true;
  }

  double number() {
    begin_argument();
    const bool negative = next_is("-");
    take("+-");
    double value = 0;
    const char* const start = text_.data() + offset_;
    // The first test keeps out "inf", "nan" and a second sign.
    if (next_is("0123456789.")) {
      const auto [stop, error] = std::from_chars(start, text_.data() + text_.size(), value);
      if (error == std::errc()) {
        offset_ += stop - start;
        return negative ? -value : value;
      }
    }
    refuse();
    return 0;
  }

  bool flag() {
    begin_argument();
    if (take("1")) return true;
    if (!take("0")) refuse();
    return false;
  }

  Vector origin() const { return relative_ ? at_ : 0; }
  Vector point() { return origin() + Vector{number(), number()}; }

  /// The last step's control point, mirrored, if that step was one of these commands.
  Vector mirrored(std::string_view commands) const {
    return commands.contains(previous_) ? (2.0 * at_) - control_ : at_;
  }

  void read_step(char command) {
    switch (command) {
      case 'm': add(PathStep::Kind::move, start_ = point()); break;
      case 'z': add(PathStep::Kind::close, start_); break;
      case 'l': add(PathStep::Kind::line, point()); break;
      case 'h': add(PathStep::Kind::line, {origin().real() + number(), at_.imag()}); break;
      case 'v': add(PathStep::Kind::line, {at_.real(), origin().imag() + number()}); break;
      case 'c': read_cubic(point()); break;
      case 's': read_cubic(mirrored("cs")); break;
      case 'q': read_quadratic(point()); break;
      case 't': read_quadratic(mirrored("qt")); break;
      default: read_arc();
    }
    previous_ = command;
  }

  void read_cubic(Vector first) {
    control_ = point();
    add(PathStep::Kind::curve, point(), first, control_);
  }

  void read_quadratic(Vector control) {
    control_ = control;
    const Vector to = point();
    add(PathStep::Kind::curve, to, (at_ + (2.0 * control)) / 3.0, (to + (2.0 * control)) / 3.0);
  }

  void read_arc() {
    const double radius_x = std::abs(number());
    const double radius_y = std::abs(number());
    const Vector turn = std::polar(1.0, number() * std::numbers::pi / 180);
    const bool large = flag();
    const bool clockwise = flag();
    const Vector to = point();
    if (to == at_) return;
    if (radius_x == 0 || radius_y == 0) {
      add(PathStep::Kind::line, to);
      return;
    }

    // In the ellipse's own space it is a circle, which grows if it cannot reach both ends.
    const Vector unturned = (to - at_) * std::conj(turn);
    const Vector chord{unturned.real() / radius_x, unturned.imag() / radius_y};
    const auto stretched = [&](Vector v) {
      return Vector{v.real() * radius_x, v.imag() * radius_y} * turn;
    };
    const double short_way = 2 * std::asin(std::min(1.0, std::abs(chord) / 2));
    const double sweep =
        (large ? (2 * std::numbers::pi) - short_way : short_way) * (clockwise ? 1 : -1);
    // The first tangent is half of the sweep away from the chord, and as long as the radius.
    Vector tangent = chord * std::polar(1 / std::min(2.0, std::abs(chord)), -sweep / 2);

    const int pieces = 1 + static_cast<int>(std::abs(sweep) * 4 / std::numbers::pi);
    const double angle = sweep / pieces;
    const double handle = 4 * std::tan(std::abs(angle) / 4) / 3;
    const Vector half_turn = std::polar(1.0, angle / 2);
    for (int piece = 1; piece <= pieces; ++piece) {
      const Vector first = at_ + stretched(handle * tangent);
      const Vector step = stretched(tangent * half_turn * (2 * std::abs(half_turn.imag())));
      const Vector end = piece == pieces ? to : at_ + step;
      tangent *= half_turn * half_turn;
      add(PathStep::Kind::curve, end, first, end - stretched(handle * tangent));
    }
  }

  void add(PathStep::Kind kind, Vector to, Vector first = {}, Vector second = {}) {
    if (data_.mistake) return;
    data_.steps.push_back({.kind = kind,
                           .to = {to.real(), to.imag()},
                           .first = {first.real(), first.imag()},
                           .second = {second.real(), second.imag()},
                           .offset = step_offset_});
    at_ = to;
  }

  std::string_view text_;
  std::size_t offset_ = 0;
  std::size_t step_offset_ = 0;
  PathData data_;
  char command_ = 0;
  char previous_ = 0;
  bool relative_ = false;
  /// Only then may a comma follow.
  bool after_argument_ = false;
  Vector at_;
  Vector start_;
  Vector control_;
};

}  // namespace

PathData read_path_data(std::string_view text) { return PathReader(text).read(); }

}  // namespace weft::render
