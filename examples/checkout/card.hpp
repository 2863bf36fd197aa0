#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <weft/widgets/conversion.hpp>

struct Month {
  int month = 0, year = 0;

  bool operator==(const Month&) const = default;
};

struct Card {
  std::string number;
  std::optional<Month> expiry;
  std::string code;
};

/// Digits, shown in fours. Spaces and dashes may be typed anywhere.
struct CardNumber {
  static std::string show(std::string_view digits);
  static weft::ui::Reading<std::string> read(std::string_view text);
};

/// "08/29"
struct Expiry {
  static std::string show(Month expiry);
  static weft::ui::Reading<Month> read(std::string_view text);
};

/// Whether its length and its last digit are right, by Luhn's rule.
bool is_card_number(std::string_view digits);

bool is_security_code(std::string_view text);
