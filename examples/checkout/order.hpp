#pragma once

#include <array>
#include <cstdint>
#include <string>

enum class Shipping : std::uint8_t { post, courier };

constexpr auto json_names(Shipping /*unused*/) { return std::array{"post", "courier"}; }

inline constexpr int most_bags = 10;
// Prices are in pence.
inline constexpr int bag_price = 950;
constexpr int price_of(Shipping shipping) { return shipping == Shipping::post ? 300 : 850; }

/// All that may be kept as a draft, and so nothing of the card.
struct Order {
  int bags = 1;
  std::string name, email;
  std::string street, town, postcode;
  Shipping shipping = Shipping::post;
  std::string phone;

  bool operator==(const Order&) const = default;
};
