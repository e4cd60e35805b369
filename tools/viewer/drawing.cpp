#include "drawing.hpp"

#include "base/error.hpp"

namespace voxlab {

void Drawing::show(const Scene& scene) {
    if (scene == scene_) return;
    scene_ = scene;
    problem_.clear();
    stage_.resize(scene.size);
    stage_.mark_changed();
}

void Drawing::draw(const Frame& frame) {
    ++version_;
    Scene fitted = scene_;
    fitted.size = frame.size;
    if (frame.coarse) fitted.step *= 2;
    // The user can mend the scene only if the window stays.
    try {
        if (problem_.empty()) techniques_[technique_].draw(frame, fitted);
        check_gl("drawing");
    } catch (const Error& error) {
        problem_ = error.what();
    } catch (const std::bad_alloc&) {
        problem_ = "out of memory; try another renderer";
    }
    if (!problem_.empty()) frame.clear(scene_.background);
}

}  // namespace voxlab
