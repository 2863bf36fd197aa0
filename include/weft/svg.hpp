#pragma once

#include <weft/view/element.hpp>

/// SVG's elements. As in markup, the namespace follows from where an element is placed: it is SVG
/// from an `svg` down to a `foreign_object`. So one link component works inside a drawing and out.
///
///     svg::svg(svg::circle().attr("r", radius)).attr("viewBox", "-10 -10 20 20")
namespace weft::svg {

/// The element of that name: `fe_blend` is `feBlend`, and `switch_element` is `switch`.
inline Element a(View children = {}) { return Element("a", children); }
inline Element animate(View children = {}) { return Element("animate", children); }
inline Element animate_motion(View children = {}) { return Element("animateMotion", children); }
inline Element animate_transform(View children = {}) {
  return Element("animateTransform", children);
}
inline Element circle(View children = {}) { return Element("circle", children); }
inline Element clip_path(View children = {}) { return Element("clipPath", children); }
inline Element defs(View children = {}) { return Element("defs", children); }
inline Element desc(View children = {}) { return Element("desc", children); }
inline Element ellipse(View children = {}) { return Element("ellipse", children); }
inline Element fe_blend(View children = {}) { return Element("feBlend", children); }
inline Element fe_color_matrix(View children = {}) { return Element("feColorMatrix", children); }
inline Element fe_component_transfer(View children = {}) {
  return Element("feComponentTransfer", children);
}
inline Element fe_composite(View children = {}) { return Element("feComposite", children); }
inline Element fe_convolve_matrix(View children = {}) {
  return Element("feConvolveMatrix", children);
}
inline Element fe_diffuse_lighting(View children = {}) {
  return Element("feDiffuseLighting", children);
}
inline Element fe_displacement_map(View children = {}) {
  return Element("feDisplacementMap", children);
}
inline Element fe_distant_light(View children = {}) { return Element("feDistantLight", children); }
inline Element fe_drop_shadow(View children = {}) { return Element("feDropShadow", children); }
inline Element fe_flood(View children = {}) { return Element("feFlood", children); }
inline Element fe_func_a(View children = {}) { return Element("feFuncA", children); }
inline Element fe_func_b(View children = {}) { return Element("feFuncB", children); }
inline Element fe_func_g(View children = {}) { return Element("feFuncG", children); }
inline Element fe_func_r(View children = {}) { return Element("feFuncR", children); }
inline Element fe_gaussian_blur(View children = {}) { return Element("feGaussianBlur", children); }
inline Element fe_image(View children = {}) { return Element("feImage", children); }
inline Element fe_merge(View children = {}) { return Element("feMerge", children); }
inline Element fe_merge_node(View children = {}) { return Element("feMergeNode", children); }
inline Element fe_morphology(View children = {}) { return Element("feMorphology", children); }
inline Element fe_offset(View children = {}) { return Element("feOffset", children); }
inline Element fe_point_light(View children = {}) { return Element("fePointLight", children); }
inline Element fe_specular_lighting(View children = {}) {
  return Element("feSpecularLighting", children);
}
inline Element fe_spot_light(View children = {}) { return Element("feSpotLight", children); }
inline Element fe_tile(View children = {}) { return Element("feTile", children); }
inline Element fe_turbulence(View children = {}) { return Element("feTurbulence", children); }
inline Element filter(View children = {}) { return Element("filter", children); }
inline Element foreign_object(View children = {}) { return Element("foreignObject", children); }
inline Element g(View children = {}) { return Element("g", children); }
inline Element image(View children = {}) { return Element("image", children); }
inline Element line(View children = {}) { return Element("line", children); }
inline Element linear_gradient(View children = {}) { return Element("linearGradient", children); }
inline Element marker(View children = {}) { return Element("marker", children); }
inline Element mask(View children = {}) { return Element("mask", children); }
inline Element metadata(View children = {}) { return Element("metadata", children); }
inline Element mpath(View children = {}) { return Element("mpath", children); }
inline Element path(View children = {}) { return Element("path", children); }
inline Element pattern(View children = {}) { return Element("pattern", children); }
inline Element polygon(View children = {}) { return Element("polygon", children); }
inline Element polyline(View children = {}) { return Element("polyline", children); }
inline Element radial_gradient(View children = {}) { return Element("radialGradient", children); }
inline Element rect(View children = {}) { return Element("rect", children); }
inline Element set(View children = {}) { return Element("set", children); }
inline Element stop(View children = {}) { return Element("stop", children); }
inline Element svg(View children = {}) { return Element("svg", children); }
inline Element switch_element(View children = {}) { return Element("switch", children); }
inline Element symbol(View children = {}) { return Element("symbol", children); }
inline Element text(View children = {}) { return Element("text", children); }
inline Element text_path(View children = {}) { return Element("textPath", children); }
inline Element title(View children = {}) { return Element("title", children); }
inline Element tspan(View children = {}) { return Element("tspan", children); }
inline Element use(View children = {}) { return Element("use", children); }
inline Element view(View children = {}) { return Element("view", children); }

}  // namespace weft::svg
