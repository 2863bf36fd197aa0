#include "pane.hpp"

#include <algorithm>
#include <cmath>

#include "atk_bridge.hpp"
#include "keyboard.hpp"
#include "pointer.hpp"

namespace weft::desktop::gtk {
namespace {

/// The smallest of whole pixels that holds `rect` times `factor`.
template <class T>
GdkRectangle enclosing(const geometry::BasicRect<T>& rect, double factor) {
  constexpr double far = 1 << 20;
  const auto down = [&](T at) { return int(std::floor(std::clamp(at * factor, -far, far))); };
  const auto up = [&](T at) { return -down(-at); };
  return {down(rect.x), down(rect.y), up(rect.right()) - down(rect.x),
          up(rect.bottom()) - down(rect.y)};
}

int opening_length(double css_pixels) {
  constexpr double longest = 8192;
  return css_pixels >= 1 ? int(std::ceil(std::min(css_pixels * zoom(), longest))) : 1;
}

const char* name_of(Cursor cursor) {
  switch (cursor) {
    case Cursor::pointer: return "pointer";
    case Cursor::text: return "text";
    case Cursor::not_allowed: return "not-allowed";
    case Cursor::grab: return "grab";
    case Cursor::grabbing: return "grabbing";
    case Cursor::move: return "move";
    case Cursor::crosshair: return "crosshair";
    case Cursor::col_resize: return "col-resize";
    case Cursor::row_resize: return "row-resize";
    case Cursor::wait: return "wait";
    case Cursor::arrow: break;
  }
  return "default";
}

std::vector<std::string> local_paths(GtkSelectionData* data) {
  g_auto(GStrv) uris = gtk_selection_data_get_uris(data);
  std::vector<std::string> paths;
  for (char** uri = uris; uri && *uri; ++uri) {
    g_autofree char* path = g_filename_from_uri(*uri, nullptr, nullptr);
    if (path) paths.emplace_back(path);
  }
  return paths;
}

/// A window whose one child is a drawing area, since on Wayland it also holds its own title bar.
class Toplevel final : public Pane {
 public:
  Toplevel(PaneId id, geometry::Size size, Listener& listener) : id_(id), listener_(listener) {
    gtk_window_set_default_size(GTK_WINDOW(window_), opening_length(size.width),
                                opening_length(size.height));
    // Otherwise GTK would paint its theme's background beneath each frame.
    gtk_widget_set_app_paintable(window_, true);
    gtk_widget_add_events(area_, Pointer::event_mask);
    gtk_container_add(GTK_CONTAINER(window_), area_);
    gtk_widget_show(area_);
    gtk_widget_realize(area_);

    keyboard_.emplace(window_, area_,
                      [this](screen::Input input) { listener_.received(id_, std::move(input)); });
    signals_.connect<&Toplevel::on_delete>(window_, "delete-event", this);
    signals_.connect<&Toplevel::on_destroy>(window_, "destroy-event", this);
    signals_.connect<&Toplevel::on_state>(window_, "window-state-event", this);
    // This follows GTK's news of the window, and a screen reader needs them in that order.
    signals_.connect<&Toplevel::on_activation>(window_, "notify::is-active", this);
    signals_.connect<&Toplevel::on_allocate>(area_, "size-allocate", this);
    signals_.connect<&Toplevel::on_rescale>(area_, "notify::scale-factor", this);
    signals_.connect<&Toplevel::on_rescale>(gdk_screen_get_default(), "notify::resolution", this);
    signals_.connect<&Toplevel::on_event>(area_, "event", this);
    signals_.connect<&Toplevel::on_drop>(area_, "drag-data-received", this);
    signals_.connect<&Toplevel::on_draw>(area_, "draw", this);
    signals_.connect<&Toplevel::on_tick>(gtk_widget_get_frame_clock(area_), "update", this);
  }

  ~Toplevel() override {
    signals_.disconnect();
    keyboard_.reset();
    gtk_widget_destroy(window_);
  }

  geometry::Size size() const override {
    return {.width = gtk_widget_get_allocated_width(area_) / zoom(),
            .height = gtk_widget_get_allocated_height(area_) / zoom()};
  }
  double scale() const override { return gtk_widget_get_scale_factor(area_) * zoom(); }
  bool minimized() const override { return minimized_; }

  void show() override { gtk_widget_show(window_); }

  void hide() override {
    pixels_ = nullptr;
    gtk_widget_hide(window_);
    gdk_display_flush(gtk_widget_get_display(window_));
  }

  void set_title(const std::string& title) override {
    gtk_window_set_title(GTK_WINDOW(window_), title.c_str());
  }

  void set_cursor(Cursor cursor) override {
    const Owned<GdkCursor> shape(
        gdk_cursor_new_from_name(gtk_widget_get_display(area_), name_of(cursor)));
    gdk_window_set_cursor(gtk_widget_get_window(area_), shape.get());
  }

  void set_caret(const std::optional<Caret>& caret) override {
    keyboard_->set_caret(
        caret.transform([](const Caret& at) { return enclosing(at.rect, zoom()); }),
        caret && caret->secret);
  }

  void accept_drops(bool wanted) override {
    if (!wanted) return gtk_drag_dest_unset(area_);
    // `gtk_drag_dest_add_uri_targets` would wait for D-Bus.
    char type[] = "text/uri-list";
    const GtkTargetEntry target{.target = type};
    gtk_drag_dest_set(area_, GTK_DEST_DEFAULT_ALL, &target, 1, GDK_ACTION_COPY);
  }

  void request_frame() override {
    gdk_frame_clock_request_phase(gtk_widget_get_frame_clock(area_), GDK_FRAME_CLOCK_PHASE_UPDATE);
  }

  void present(const render::Pixels& pixels, std::span<const geometry::PixelRect> damage) override {
    pixels_ = &pixels;
    for (const geometry::PixelRect& rect : damage) {
      const auto [x, y, width, height] = enclosing(rect, 1.0 / gtk_widget_get_scale_factor(area_));
      gtk_widget_queue_draw_area(area_, x, y, width, height);
    }
  }

 private:
  gboolean on_delete(GdkEvent* /*event*/) {
    listener_.asked_to_close(id_);
    return GDK_EVENT_STOP;
  }

  gboolean on_destroy(GdkEvent* /*event*/) {
    listener_.lost();
    return GDK_EVENT_STOP;
  }

  gboolean on_state(GdkEventWindowState* event) {
    minimized_ = (event->new_window_state & GDK_WINDOW_STATE_ICONIFIED) != 0;
    listener_.reconfigured();
    return GDK_EVENT_PROPAGATE;
  }

  void on_allocate(GdkRectangle* /*allocation*/) { listener_.reconfigured(); }
  void on_rescale(GParamSpec* /*property*/) { listener_.reconfigured(); }
  void on_activation(GParamSpec* /*property*/) { tell_activation(area_); }
  void on_tick() { listener_.frame_due(); }

  gboolean on_event(GdkEvent* event) {
    Pointer::Context context{.zoom = zoom()};
    if (event->type == GDK_SCROLL) {
      if (GdkDevice* device = gdk_event_get_source_device(event))
        context.device = gdk_device_get_source(device);
    } else if (event->type == GDK_BUTTON_PRESS) {
      g_object_get(gtk_settings_get_default(), "gtk-double-click-time", &context.double_click_ms,
                   "gtk-double-click-distance", &context.double_click_distance, nullptr);
      keyboard_->interrupt_composition();
    }
    const std::optional<screen::Input> input = pointer_.read(*event, context);
    if (input) listener_.received(id_, *input);
    return input.has_value();
  }

  void on_drop(GdkDragContext* /*drag*/, int /*x*/, int /*y*/, GtkSelectionData* data,
               guint /*target*/, guint /*time*/) {
    if (auto paths = local_paths(data); !paths.empty()) listener_.dropped(std::move(paths));
  }

  /// Cairo reads the pixels where they are, and only within GTK's clip, which is the damage.
  gboolean on_draw(cairo_t* canvas) {
    if (!pixels_ || pixels_->words.empty()) return GDK_EVENT_STOP;
    auto* bytes =
        reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(pixels_->words.data()));
    cairo_surface_t* image = cairo_image_surface_create_for_data(
        bytes, CAIRO_FORMAT_RGB24, pixels_->width, pixels_->height, pixels_->width * 4);
    const int factor = gtk_widget_get_scale_factor(area_);
    cairo_surface_set_device_scale(image, factor, factor);
    cairo_set_source_surface(canvas, image, 0, 0);
    cairo_set_operator(canvas, CAIRO_OPERATOR_SOURCE);
    cairo_paint(canvas);
    cairo_surface_finish(image);
    cairo_surface_destroy(image);
    return GDK_EVENT_STOP;
  }

  const PaneId id_;
  Listener& listener_;
  GtkWidget* const window_ = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  GtkWidget* const area_ = make_accessible_area(id_, listener_);
  const render::Pixels* pixels_ = nullptr;
  bool minimized_ = false;
  Pointer pointer_;
  std::optional<Keyboard> keyboard_;
  Signals signals_;
};

}  // namespace

double zoom() {
  const double dots_per_inch = gdk_screen_get_resolution(gdk_screen_get_default());
  constexpr double steps = 20;
  if (dots_per_inch <= 0) return 1;
  return std::clamp(std::round(dots_per_inch / 96 * steps) / steps, 0.25, 8.0);
}

std::unique_ptr<Pane> make_toplevel(PaneId id, geometry::Size size, Listener& listener) {
  return std::make_unique<Toplevel>(id, size, listener);
}

}  // namespace weft::desktop::gtk
