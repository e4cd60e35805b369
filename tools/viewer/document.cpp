#include "document.hpp"

#include "base/error.hpp"
#include "base/platform.hpp"
#include "scene_file/scene_writer.hpp"

namespace voxlab {

namespace fs = std::filesystem;

namespace {

/// "scan" of "data/scan.nii.gz", and of the folder "data/scan/".
std::string name_of(const std::string& opened) {
    Path path = fs::absolute(opened).lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    if (extension_of(path) == ".gz") path = path.stem();
    return path.stem().string();
}

}  // namespace

Path unsaved_folder() {
    return state_folder() / "unsaved";
}

Document::Document(const Input& input, const std::string& opened)
    : scene(input.scene),
      size_follows_window(std::ranges::count(input.stated_keys, "size") == 0),
      origin_(input.origin),
      name_(input.is_scene_file || origin_.data_set.empty() ? name_of(opened) : origin_.data_set),
      file_(input.is_scene_file ? fs::absolute(opened) : Path()),
      first_camera_(scene.camera),
      saved_(scene),
      history_{scene} {}

bool Document::looks_like(const Scene& other) const {
    Scene compared = other;
    compared.camera = scene.camera;
    compared.size = scene.size;
    return compared == scene;
}

void Document::settle() {
    if (looks_like(history_[present_])) return;
    history_.resize(++present_);
    history_.push_back(scene);
}

void Document::go_to(std::size_t step) {
    Scene earlier = history_[present_ = step];
    earlier.camera = scene.camera;
    earlier.size = scene.size;
    scene = earlier;
}

void Document::undo() {
    settle();
    if (can_undo()) go_to(present_ - 1);
}

void Document::redo() {
    settle();
    if (can_redo()) go_to(present_ + 1);
}

bool Document::has_unsaved_edits() const {
    const bool reframed =
        scene.camera != saved_.camera || (!size_follows_window && scene.size != saved_.size);
    return !looks_like(saved_) || (!file_.empty() && reframed);
}

std::string Document::text(const Path& folder) const {
    return scene_file_text(scene, origin_, folder);
}

/// Whether it was opened from among the unsaved edits.
bool Document::is_recovered() const {
    std::error_code absent;
    return !file_.empty() && saved_text_.empty() &&
           fs::equivalent(file_.parent_path(), unsaved_folder(), absent);
}

Path Document::suggested_file() const {
    return file_.empty() || is_recovered() ? fs::absolute(name_ + ".json") : file_;
}

bool Document::is_own(const Path& file) const {
    return file == file_ && fs::is_regular_file(file) && read_bytes(file) == saved_text_;
}

void Document::save(const Path& file) {
    const std::string fresh = text(file.parent_path());
    write_file(file, fresh);
    std::error_code absent;
    if (is_recovered() && !fs::equivalent(file, file_, absent)) fs::remove(file_, absent);
    if (kept_ && fs::equivalent(file, *kept_, absent)) kept_.reset();
    file_ = file;
    name_ = name_of(file.string());
    saved_text_ = fresh;
    saved_ = scene;
}

std::optional<Path> Document::keep_unsaved_edits() {
    if (!has_unsaved_edits()) {
        if (kept_) fs::remove(*kept_);
        kept_.reset();
        return std::nullopt;
    }
    if (kept_ && kept_scene_ == scene) return kept_;

    std::error_code told_by_write_file;
    fs::create_directories(unsaved_folder(), told_by_write_file);
    const Path file = kept_ ? *kept_ : unused_path((unsaved_folder() / name_).string(), ".json");
    write_file(file, text(unsaved_folder()));
    kept_scene_ = scene;
    return kept_ = file;
}

}  // namespace voxlab
