#include "books.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <sstream>
#include <thread>
#include <typeinfo>
#include <utility>

namespace books {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

struct Credit : Entry {};
struct Debit : Entry {};

int parse(const std::string& amount) {
  try {
    return std::stoi(amount);
  } catch (const std::logic_error&) {
    throw BadAmount("'" + amount + "' is not an amount");
  }
}

template <class Exception>
bool throws(auto work) {
  try {
    work();
    return false;
  } catch (const Exception&) {
    return true;
  }
}

}  // namespace

void Journal::add(const std::string& amount) {
  const std::scoped_lock lock(mutex_);
  const int number = parse(amount);
  if (number < 0) {
    entries_.push_back(std::make_unique<Debit>());
  } else {
    entries_.push_back(std::make_unique<Credit>());
  }
  entries_.back()->amount = number;
}

std::string Journal::summary() const {
  const std::scoped_lock lock(mutex_);
  int credits = 0;
  int debits = 0;
  for (const auto& pointer : entries_) {
    const Entry& entry = *pointer;
    credits += dynamic_cast<const Credit*>(&entry) != nullptr;
    debits += typeid(entry) == typeid(Debit);
  }
  return (std::ostringstream() << credits << " in, " << debits << " out").str();
}

std::string Journal::audit() const {
  const std::scoped_lock lock(mutex_);
  const fs::path folder =
      fs::temp_directory_path() / ("books-" + std::to_string(std::random_device()()));
  fs::create_directory(folder);
  {
    std::ofstream draft(folder / "draft");
    for (const auto& entry : entries_) draft << entry->amount << '\n';
  }
  fs::rename(folder / "draft", folder / "journal");

  std::ostringstream report;
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    std::ifstream lines(file.path());
    int total = 0;
    for (int amount = 0; lines >> amount;) total += amount;
    report << file.path().filename().string() << ": " << file.file_size() << " bytes, total "
           << total;
  }
  fs::remove_all(folder);
  if (throws<fs::filesystem_error>([&] { return fs::file_size(folder); })) report << ", removed";
  return report.str();
}

int this_year() {
  const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
  return static_cast<int>(std::chrono::year_month_day(today).year());
}

std::string survey() {
  std::cout << "to cout " << 1.5 << '\n';
  std::cerr << "to cerr\n";

  std::ostringstream facts;
  facts << std::boolalpha << "folder " << fs::current_path().string() << "; files";
  for (const fs::path& file : fs::recursive_directory_iterator(fs::current_path())) {
    facts << ' ' << file.string();
  }

  const std::time_t now = std::time(nullptr);
  std::tm local{};
  facts << "; hour " << localtime_r(&now, &local)->tm_hour;

  const auto before = std::chrono::steady_clock::now();
  std::this_thread::sleep_for(20ms);
  facts << "; slept " << (std::chrono::steady_clock::now() - before > 19ms);

  std::random_device dice;
  facts << "; random " << (std::pair{dice(), dice()} != std::pair{dice(), dice()});
  facts << "; input ends " << (std::cin.get() == EOF);
  facts << "; threads refused " << throws<std::system_error>([] { std::thread([] {}).join(); });

  std::string large(64 << 20, 'x');
  facts << "; memory grows " << !large.contains('y');
  facts << "; and ends " << throws<std::bad_alloc>([&] { large.reserve(2'147'400'000); });
  return facts.str();
}

}  // namespace books
