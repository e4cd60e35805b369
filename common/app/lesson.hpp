// What a lesson is to the library: something that can draw a frame. The same lesson then runs in
// a GLUT window with a panel, or with no display at all.
#pragma once

#include <memory>

#include "app/draw_pixels.hpp"
#include "app/drawable.hpp"
#include "app/pointer.hpp"
#include "gl/shader_library.hpp"
#include "launch/options.hpp"
#include "scene/camera.hpp"
#include "settings/settings.hpp"
#include "ui/gui.hpp"
#include "ui/overlay.hpp"

namespace voxlab {

struct About {
    const char* title = "";
    Pipeline pipeline = Pipeline::core;
    glm::ivec2 size{800, 600};
    const char* input = "head";  ///< What a volume lesson shows when it is given no INPUT.
};

/// A lesson supplies Drawable's draw(), and any of these that it needs.
class Lesson : public Drawable {
public:
    /// Adds labels and plots. It is called whenever the window is redrawn, so it must be quick.
    virtual void annotate(const Overlay& /*overlay*/) {}

    /// Adds to the panel, below the settings. Returns whether the picture must be drawn again.
    virtual bool extend_panel() { return false; }

    /// Each returns whether the picture must be drawn again. A lesson that says so of a press gets
    /// the drag that follows, which would otherwise turn the camera.
    virtual bool on_pointer(const Pointer& /*pointer*/) { return false; }
    virtual bool on_key(char /*key*/) { return false; }
    virtual bool advance(float /*seconds*/) { return false; }

    Settings settings;
    ShaderLibrary shaders;

    /// The camera that the mouse moves, or null.
    Camera* orbit_camera() const { return camera_; }

    /// All that is needed to start a lesson, found out before OpenGL is.
    struct Plan {
        glm::ivec2 size{0};
        std::function<std::unique_ptr<Lesson>()> make;
    };

    template <class Derived>
    static Plan plan(const Options& options, const About& about) {
        refuse_input(options);
        return {options.size.value_or(about.size), [] { return std::make_unique<Derived>(); }};
    }

protected:
    /// Lets the mouse turn, zoom and pan `camera`, and adds its settings.
    void orbit(Camera& camera, glm::dvec3 anchor = glm::dvec3(0));

private:
    static void refuse_input(const Options& options);

    Camera* camera_ = nullptr;
};

using Planner = Lesson::Plan (*)(const Options&, const About&);

/// See app/exhibit.hpp.
Lesson::Plan plan_exhibit(const Options& options, const About& about);

int run_lesson(int argc, char** argv, const About& about, Planner lesson, Planner exhibit);

/// The whole of a lesson's `main`. Returns the exit status.
template <class Derived>
int run_lesson(int argc, char** argv, const About& about) {
    const Planner lesson = Derived::template plan<Derived>;
#ifdef VOXLAB_HAS_EXHIBIT
    return run_lesson(argc, argv, about, lesson, plan_exhibit);
#else
    return run_lesson(argc, argv, about, lesson, lesson);
#endif
}

}  // namespace voxlab
