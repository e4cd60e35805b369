// Saving pictures of any size, a band at a time, so that the window keeps answering.
#pragma once

#include "base/files.hpp"
#include "gl/framebuffer.hpp"
#include "renderers/techniques.hpp"

namespace voxlab {

class Export {
public:
    /// One frame is a screenshot; more are one turn of the eye, in a folder of their own. Either
    /// gets a new name, which starts with `name`, in the working directory.
    Export(Scene scene, Technique technique, int frames, const std::string& name);

    /// Does about a twentieth of a second's work.
    void work(Techniques& techniques);

    bool finished() const { return saved_ == frames_; }
    float progress() const {
        return (saved_ + (bands_.finished() ? 0 : bands_.progress(scene_.size.y))) / frames_;
    }
    const Path& target() const { return target_; }

private:
    Scene scene_;
    Technique technique_;
    int frames_;
    int saved_ = 0;
    Path target_;
    Framebuffer picture_;
    BandSchedule bands_{0};  ///< Finished, between pictures.
};

}  // namespace voxlab
