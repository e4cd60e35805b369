// A lesson that shows a volume. It gets a scene from the command line's INPUT, and picks which of
// the scene's settings it knows.
#pragma once

#include "app/lesson.hpp"
#include "scene_file/input.hpp"
#include "ui/transfer_editor.hpp"

namespace voxlab {

class VolumeLesson : public Lesson {
public:
    bool extend_panel() override;
    bool draws_in_bands() const override { return true; }

    template <class Derived>
    static Plan plan(const Options& options, const About& about) {
        const Input input = load(options, about);
        return {input.scene.size, [input] { return std::make_unique<Derived>(input); }};
    }

protected:
    /// `keys` are the scene's keys that this lesson has been taught, besides the camera and the
    /// background; `modes` are its ray functions. Anything else that a scene file asks for is
    /// named on standard error and left out.
    VolumeLesson(const Input& input, const std::vector<std::string>& keys,
                 const std::vector<Mode>& modes = {Mode::composite});

    /// The scene at the size of `frame`. For a coarse frame, the step is twice as long. For a pane
    /// that is narrower than it is tall, the camera draws back to keep the volume in view.
    Scene scene_for(const Frame& frame) const;

    Scene scene;

private:
    static Input load(const Options& options, const About& about);

    std::vector<std::string> presets_;
    std::optional<TransferEditor> editor_;
};

}  // namespace voxlab
