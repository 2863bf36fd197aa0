#pragma once

#include <weft/view/box.hpp>

namespace weft::ui {

/// A line drawing in a square of 24 by 24.
///
///     constexpr ui::Icon triangle{"M12 4l9 16H3z"};
struct Icon {
  const char* path = nullptr;  ///< as SVG's `d`. Without one, nothing is drawn

  friend constexpr bool operator==(Icon, Icon) = default;
};

/// An icon in the colour and size of the text around it. Screen readers pass over it.
///
///     ui::row({ui::icon(ui::icons::folder), ui::text(name)}).gap(8)
Box icon(Icon shape);

/// One that says what no text beside it does.
Box icon(Icon shape, Text label);

/// The icons that come with Weft. An app holds only those that it names.
namespace icons {

/// Pointing somewhere.
inline constexpr Icon chevron_up{"M6 15l6-6 6 6"}, chevron_down{"M6 9l6 6 6-6"},
    chevron_left{"M15 6l-6 6 6 6"}, chevron_right{"M9 6l6 6-6 6"},
    arrow_up{"M12 19V5M6 11l6-6 6 6"}, arrow_down{"M12 5v14M6 13l6 6 6-6"};
/// Marks.
inline constexpr Icon check{"M5 13l4.5 4.5L19 7"}, close{"M6 6l12 12M18 6L6 18"},
    plus{"M12 5v14M5 12h14"}, minus{"M5 12h14"}, menu{"M4 6h16M4 12h16M4 18h16"},
    more{"M4.5 11.5h1v1h-1zM11.5 11.5h1v1h-1zM18.5 11.5h1v1h-1z"},
    grip{"M8 5h1v1h-1zM8 11.5h1v1h-1zM8 18h1v1h-1zM15 5h1v1h-1zM15 11.5h1v1h-1zM15 18h1v1h-1z"};
/// States.
inline constexpr Icon info{"M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 7.75v.1"},
    warning{"M12 4l9.5 16h-19zM12 10.5v3.5M12 17v.1"},
    success{"M12 3a9 9 0 100 18 9 9 0 000-18zM8 12.5l3 3 5-6"};
/// Actions.
inline constexpr Icon search{"M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20"},
    edit{"M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"}, copy{"M9 9h11v11H9zM5 15H4V4h11v1"},
    trash{"M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"}, undo{"M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4"},
    redo{"M16 5l4 4-4 4M20 9H9a5 5 0 000 10h4"}, save{"M4 4h12l4 4v12H4zM8 4v4h6M8 20v-6h8v6"},
    refresh{"M19.5 14a7.75 7.75 0 11-1.5-7l2 2M20 4v5h-5"}, play{"M7 5l12 7-12 7z"},
    pause{"M6 5h4v14H6zM14 5h4v14h-4z"};
/// Things.
inline constexpr Icon file{"M6 3h8l5 5v13H6zM13 3v6h6"}, folder{"M3 5h6l2 3h10v11H3z"},
    calendar{"M4 6h16v14H4zM4 11h16M8 3v4M16 3v4"},
    eye{"M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z"},
    eye_off{"M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM4 3l16 18"};

}  // namespace icons
}  // namespace weft::ui
