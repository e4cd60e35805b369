// How to get Mesa's software OpenGL, whatever other drivers a machine has.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace voxlab {

/// As NAME=VALUE. LIBGL_ALWAYS_SOFTWARE alone is not enough: NVIDIA's driver never reads it, and
/// under WSL Mesa goes by GALLIUM_DRIVER.
inline std::vector<std::string> software_driver_variables() {
    std::vector<std::string> variables{"LIBGL_ALWAYS_SOFTWARE=1", "GALLIUM_DRIVER=llvmpipe",
                                       "__GLX_VENDOR_LIBRARY_NAME=mesa"};
    constexpr const char* mesa = "/usr/share/glvnd/egl_vendor.d/50_mesa.json";
    if (std::filesystem::exists(mesa))
        variables.push_back(std::string("__EGL_VENDOR_LIBRARY_FILENAMES=") + mesa);
    return variables;
}

/// The end of a message about a driver that will not do.
inline std::string software_driver_advice() {
    return "update the driver, or use Mesa's software one (package libgl1-mesa-dri): export " +
           join(software_driver_variables(), " ");
}

}  // namespace voxlab
