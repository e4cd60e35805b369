// One technique's picture of the scene, kept up to date.
#pragma once

#include "app/stage.hpp"
#include "renderers/techniques.hpp"

namespace voxlab {

class Drawing : public Drawable {
public:
    Drawing(Techniques& techniques, Technique technique, float draft_milliseconds)
        : techniques_(techniques),
          technique_(technique),
          stage_(*this, Pipeline::core, glm::ivec2(1), draft_milliseconds) {}

    /// Starts again if `scene` is not what it was.
    void show(const Scene& scene);

    Stage& stage() { return stage_; }
    std::string name() const { return technique_names()[static_cast<int>(technique_)]; }

    /// Why the technique could not draw the scene, if it could not.
    const std::string& problem() const { return problem_; }

    /// Goes up whenever any pixel may have changed.
    int version() const { return version_; }

    void draw(const Frame& frame) override;
    bool draws_in_bands() const override { return true; }
    bool wants_draft() const override { return techniques_[technique_].wants_draft(); }
    int passes() const override { return techniques_[technique_].passes(scene_); }

private:
    Techniques& techniques_;
    Technique technique_;
    Scene scene_;
    std::string problem_;
    int version_ = 0;
    Stage stage_;
};

}  // namespace voxlab
