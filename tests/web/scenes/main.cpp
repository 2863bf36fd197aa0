// One app that holds every scene. The command "show" picks one.

#include <weft/app/run.hpp>

#include "scene.hpp"

namespace scenes {
namespace {

View scene_named(const std::string& name) {
  for (const auto group : {event_scenes, field_scenes, runtime_scenes, tree_scenes}) {
    for (const Scene& scene : group) {
      if (scene.name == name) return scene.make().class_name("scene");
    }
  }
  return {};
}

/// The scene that later mounts show in their first turn.
std::string opening;

View stage() {
  auto name = signal(opening);
  return html::main(match(name, scene_named))
      .on(Command("show"), setter(name))
      .on(Command("open-with"), [](const CustomEvent& event) { opening = event.detail; });
}

}  // namespace
}  // namespace scenes

int main(int argc, char** argv) { return weft::run(scenes::stage, argc, argv); }
