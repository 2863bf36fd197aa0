#include <weft/app/run.hpp>
#include <weft/web/boundary.hpp>

int weft::detail::run_app(FunctionRef<View()> app, const AppInfo& /*info*/, int /*argc*/,
                          char** /*argv*/) {
  web::set_app(app);
  return 0;
}
