// Opening a file on another thread, so that the window keeps answering.
#pragma once

#include <atomic>
#include <future>

#include "renderers/techniques.hpp"
#include "scene_file/input.hpp"

namespace voxlab {

class Loading {
public:
    struct Result {
        Input input;
        std::unique_ptr<Renderer> cpu = make_renderer(
            Technique::cpu);  ///< If it was asked for, with its copy of the volume made.
    };

    /// A volume is framed for a picture of `size`; a scene file has a size of its own.
    Loading(std::string name, ReadOptions options, glm::ivec2 size, bool prepare_cpu);
    ~Loading() { abandoned_ = true; }

    const std::string& name() const { return name_; }
    float progress() const { return progress_; }
    bool finished() const;

    /// Throws whatever went wrong.
    Result take() { return result_.get(); }

private:
    std::string name_;
    std::atomic<float> progress_ = 0;
    std::atomic<bool> abandoned_ = false;
    std::future<Result> result_;  ///< Last, as it waits for the thread that uses the others.
};

}  // namespace voxlab
