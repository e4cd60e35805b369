// The open scene, its history, and the care that no edit of it is lost.
#pragma once

#include "scene_file/input.hpp"

namespace voxlab {

/// Where edits that were never saved are kept.
Path unsaved_folder();

class Document {
public:
    /// `opened` is what the user named: a data set, a volume or a scene file.
    Document(const Input& input, const std::string& opened);

    Scene scene;
    bool size_follows_window;

    /// For titles and new files' names: "head".
    const std::string& name() const { return name_; }
    const Camera& first_camera() const { return first_camera_; }

    /// Call this whenever the user has let go. All that has changed since is one step for undo().
    /// Neither the camera nor the size is part of the history.
    void settle();
    bool can_undo() const { return present_ > 0; }
    bool can_redo() const { return present_ + 1 < history_.size(); }
    void undo();
    void redo();

    /// Turning a volume is only looking at it, but a scene file's camera is somebody's work.
    bool has_unsaved_edits() const;

    Path suggested_file() const;
    /// Whether `file` holds nothing but what this document has itself saved there.
    bool is_own(const Path& file) const;
    void save(const Path& file);

    /// Brings the copy in unsaved_folder() up to date, or removes it if nothing is unsaved. As
    /// it is written while the user works, it outlasts even a crash. Returns it, if it exists.
    std::optional<Path> keep_unsaved_edits();

    std::string text(const Path& folder) const;

private:
    bool is_recovered() const;
    bool looks_like(const Scene& other) const;
    void go_to(std::size_t step);

    VolumeOrigin origin_;
    std::string name_;
    Path file_;  ///< The scene file that it came from or went to, if any.
    std::string saved_text_;
    Camera first_camera_;
    Scene saved_;
    std::vector<Scene> history_;
    std::size_t present_ = 0;
    std::optional<Path> kept_;
    Scene kept_scene_;
};

}  // namespace voxlab
