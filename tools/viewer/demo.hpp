// A demo file: captioned scenes for a lecture. docs/viewer.md gives the format.
#pragma once

#include "scene_file/input.hpp"
#include "view_options.hpp"

namespace voxlab {

struct DemoStep {
    std::string caption;
    std::string opened;  ///< The data set or file that it, or a step before it, has opened.
    Input input;
    ViewOptions view;
};

/// One of the course's demos by name, or a file. Every step is read and checked, and every volume
/// loaded, so that nothing goes wrong in front of the class.
std::vector<DemoStep> load_demo(const std::string& name);

}  // namespace voxlab
