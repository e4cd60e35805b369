// What a user's drags have made of a scene.
#pragma once

#include "rays/reference.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/assignments.hpp"
#include "support/screen.hpp"

namespace voxlab {

/// The scene of `file`, with the value of `key` that the window prints when S is pressed. Checks
/// that the window's picture is the reference renderer's picture of it, to within `decibels`.
inline Scene edited_scene(LessonOnScreen& window, const SceneFile& file, const std::string& key,
                          float decibels) {
    const std::size_t known = window.program().output_so_far().size();
    const Image picture = window.screenshot();
    const std::string output = window.program().output_so_far().substr(known);
    INFO(output);
    const std::size_t start = output.find("'" + key + "=");
    REQUIRE(start != std::string::npos);

    Scene scene = file.load();
    apply_assignment(scene_settings(scene),
                     output.substr(start + 1, output.find('\'', start + 1) - start - 1));
    CHECK(psnr(picture, render_reference(scene)) > decibels);
    return scene;
}

}  // namespace voxlab
