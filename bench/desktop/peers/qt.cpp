// The cards in Qt Widgets, and drawn with a bare QPainter. BENCH_FONT_FAMILY names the font.

#include <QApplication>
#include <QBackingStore>
#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QStaticText>
#include <QThreadPool>

#include "../board.hpp"

namespace bench {
namespace {

std::span<const std::byte> bytes_of(const QImage& image) {
  return std::as_bytes(std::span(image.constBits(), image.sizeInBytes()));
}

QString label_text(int card, int step) { return QString::fromStdString(board::label(card, step)); }

class Card : public QFrame {
 public:
  explicit Card(int index) {
    setFrameShape(StyledPanel);
    // Qt then neither looks for rich text nor lays anything out when the text changes.
    label_->setTextFormat(Qt::PlainText);
    label_->setFixedSize(board::label_size.width, board::label_size.height);
    label_->setText(label_text(index, 0));
    bar_->setTextVisible(false);
    bar_->setFixedHeight(board::bar_height);
    bar_->setValue(board::percent(index));
    button_->setFixedHeight(board::button_height);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(QMargins() + (board::inset - frameWidth()));
    column->setSpacing(board::spacing);
    column->addWidget(label_);
    column->addWidget(bar_);
    column->addWidget(button_);
    column->addStretch();
  }

  void relabel(const QString& text) { label_->setText(text); }

  ShownCard shown() const {
    const QRectF rect = geometry();
    return {label_->text().toStdString(),
            bar_->value(),
            button_->text().toStdString(),
            {rect.x(), rect.y(), rect.width(), rect.height()}};
  }

 private:
  QLabel* label_ = new QLabel(this);
  QProgressBar* bar_ = new QProgressBar(this);
  QPushButton* button_ = new QPushButton(board::button, this);
};

/// As on Weft's side, a small window has drawn one full stop before anything is timed.
class Widgets : public Trial {
 public:
  Widgets() {
    QLabel first(".");
    first.show();
    frame();
  }

  std::span<const std::byte> output() override {
    if (!window_) return {};
    return bytes_of(*static_cast<const QImage*>(window_->backingStore()->paintDevice()));
  }

  std::vector<ShownCard> cards() override {
    std::vector<ShownCard> shown;
    shown.reserve(cards_.size());
    for (const Card* card : cards_) shown.push_back(card->shown());
    return shown;
  }

 protected:
  Stages show_cards() {
    window_ = std::make_unique<QWidget>();
    auto* grid = new QGridLayout(window_.get());
    grid->setContentsMargins(QMargins() + (board::gap / 2));
    grid->setSpacing(board::gap);
    for (int index = 0; index < board::count; ++index) {
      cards_.push_back(new Card(index));
      grid->addWidget(cards_.back(), index / board::columns, index % board::columns);
    }
    resize(board::window);
    window_->show();
    return frame();
  }

  void resize(board::Size size) { window_->resize(size.width, size.height); }
  void relabel(int index, int step) { cards_[index]->relabel(label_text(index, step)); }

  static Stages frame() {
    QCoreApplication::processEvents();
    return {};
  }

 private:
  std::unique_ptr<QWidget> window_;
  std::vector<Card*> cards_;
};

struct Mounting : Widgets {
  Stages step(int /*number*/) override { return show_cards(); }
};

struct Updating : Widgets {
  Updating() { show_cards(); }

  Stages step(int number) override {
    relabel(board::card_to_update(number), number);
    return frame();
  }
};

struct Resizing : Widgets {
  Resizing() { show_cards(); }

  Stages step(int number) override {
    resize(board::size_at(number));
    return frame();
  }
};

/// The shapes that Weft draws, in its theme's colours, with the text laid out beforehand.
class Repainting : public Trial {
 public:
  Repainting() {
    QThreadPool::globalInstance()->setMaxThreadCount(1);
    for (int index = 0; index < board::count; ++index) {
      labels_.emplace_back(label_text(index, 0)).setTextFormat(Qt::PlainText);
    }
    paint();
  }

  Stages step(int /*number*/) override {
    paint();
    return {};
  }

  std::span<const std::byte> output() override { return bytes_of(image_); }

  std::vector<ShownCard> cards() override {
    std::vector<ShownCard> shown;
    shown.reserve(board::count);
    for (int index = 0; index < board::count; ++index) {
      shown.push_back({labels_[index].text().toStdString(), board::percent(index),
                       button_.text().toStdString(), board::rect(index)});
    }
    return shown;
  }

 private:
  void paint() {
    image_.fill(0xfff4f4f8);
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < board::count; ++index) paint_card(painter, index);
  }

  void paint_card(QPainter& painter, int index) const {
    const auto fill = [&](const QRectF& rect, double radius, QRgb color) {
      painter.setBrush(QColor(color));
      painter.drawRoundedRect(rect, radius, radius);
    };
    // Two fills are quicker than a fill and a stroke.
    const auto panel = [&](const QRectF& rect, QRgb edge) {
      fill(rect, 8, edge);
      fill(rect - (QMarginsF() + 1), 7, 0xffffff);
    };

    const auto [x, y, width, height] = board::rect(index);
    const QRectF card(x, y, width, height);
    const QRectF inside = card - (QMarginsF() + board::inset);
    const QRectF bar(inside.x(), inside.y() + board::label_size.height + board::spacing,
                     inside.width(), board::bar_height);
    const QRectF button(bar.x(), bar.bottom() + board::spacing, bar.width(), board::button_height);

    painter.setPen(Qt::NoPen);
    panel(card, 0xe4e4ec);
    fill(bar, 4, 0xe4e4ec);
    fill({bar.x(), bar.y(), bar.width() * board::percent(index) / 100, bar.height()}, 4, 0x5145e0);
    panel(button, 0xc3c4d2);
    painter.setPen(QRgb{0x1b1c24});
    painter.drawStaticText(inside.topLeft(), labels_[index]);
    painter.drawStaticText(button.center() - QRectF({}, button_.size()).center(), button_);
  }

  QImage image_{board::window.width, board::window.height, QImage::Format_ARGB32_Premultiplied};
  std::vector<QStaticText> labels_;
  QStaticText button_{board::button};
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  using namespace bench;
  qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  QFont font(qEnvironmentVariable("BENCH_FONT_FAMILY"));
  font.setPixelSize(board::font_size);
  QApplication::setFont(font);
  return run(argc, argv,
             {{"mount", make<Mounting>},
              {"update", make<Updating>},
              {"resize", make<Resizing>},
              {"raster", make<Repainting>}});
}
