// What the viewer's buttons and keys do.
#include "base/error.hpp"
#include "image/image_file.hpp"
#include "scene/views.hpp"
#include "scene_file/obj.hpp"
#include "scene_file/presets.hpp"
#include "viewer.hpp"

namespace voxlab {

void Viewer::run(Command command) {
    constexpr float glide_seconds = 0.4f;
    Scene& scene = document().scene;
    const auto toggle = [](bool& flag) { flag = !flag; };
    const auto start_export = [&](int frames) {
        if (export_) fail("{} is still being saved", export_->target().string());
        export_.emplace(scene, view_.renderer, frames, document().name());
    };
    news_.clear();

    switch (command) {
        case Command::open: return ask_for_input();
        case Command::save: return ask_where_to_save();
        case Command::open_preset:
            return ask_for_file("Take a transfer function from a preset file",
                                [this](const Path& file) {
                                    Scene& open = document().scene;
                                    open.transfer = load_preset(file.string(), {}, *open.volume);
                                });
        case Command::open_mesh:
            return ask_for_file("Add a mesh from an OBJ file", [this](const Path& file) {
                document().scene.meshes.push_back(
                    {.triangles = std::make_shared<const TriangleMesh>(
                         read_obj(file, document().scene.grid().anchor)),
                     .file = file.string()});
            });
        case Command::undo: return document().undo();
        case Command::redo: return document().redo();
        case Command::screenshot: return start_export(1);
        case Command::turntable: return start_export(panel_->turntable_frames());
        case Command::window_screenshot: {
            const Path file =
                std::filesystem::absolute(unused_path(document().name() + "_window", ".png"));
            save_image(photograph(size_), file);
            return news_.tell("Saved " + file.string());
        }
        case Command::toggle_slices: return toggle(view_.slices);
        case Command::toggle_inspector: return toggle(view_.inspector);
        case Command::toggle_compare: return toggle(view_.compare.enabled);
        case Command::toggle_panel: return toggle(panel_shown_);
        case Command::toggle_help: return toggle(help_shown_);
        case Command::reset_camera:
            return workspace_->glide_to(document().first_camera(), glide_seconds);
        default:
            return workspace_->glide_to(
                seen_from(scene.camera, scene.grid(), static_cast<ViewSide>(command)),
                glide_seconds);
    }
}

void Viewer::ask_for_input() {
    const auto load = [this](const std::string& name, const ReadOptions& options) {
        loading_.emplace(name, options, workspace_->picture().size(), is_software_driver());
    };
    dialog_.emplace(FileDialog::Request{FileDialog::Purpose::open_input, "Open a volume or a scene",
                                        last_folder_, load});
}

void Viewer::ask_where_to_save() {
    const auto save = [this](const std::string& file, const ReadOptions& /*options*/) {
        document().save(file);
        looked_after_ = {};
        news_.tell("Saved " + file);
    };
    dialog_.emplace(FileDialog::Request{
        FileDialog::Purpose::save_scene, "Save the scene", document().suggested_file(), save,
        [this](const Path& file) { return document().is_own(file); }});
}

void Viewer::ask_for_file(const std::string& title, const std::function<void(const Path&)>& use) {
    dialog_.emplace(FileDialog::Request{
        FileDialog::Purpose::open_file, title, last_folder_,
        [use](const std::string& file, const ReadOptions& /*options*/) { use(file); }});
}

}  // namespace voxlab
