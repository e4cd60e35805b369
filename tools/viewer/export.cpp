#include "export.hpp"

#include "base/error.hpp"
#include "gl/driver.hpp"
#include "image/image_file.hpp"
#include "scene/views.hpp"

namespace voxlab {

Export::Export(Scene scene, Technique technique, int frames, const std::string& name)
    : scene_(std::move(scene)),
      technique_(resolved(technique, scene_)),
      frames_(frames),
      target_(std::filesystem::absolute(frames == 1 ? unused_path(name, ".png")
                                                    : unused_path(name + "_turntable", ""))) {
    leave_out_for(technique_, scene_);
    if (frames > 1) std::filesystem::create_directory(target_);
}

void Export::work(Techniques& techniques) {
    Scene scene = scene_;
    scene.camera = on_turntable(scene_.camera, saved_, frames_);
    const Frame whole = picture_.frame(scene.size);
    Renderer& renderer = techniques[technique_];
    if (bands_.finished()) bands_ = BandSchedule(renderer.passes(scene));
    bands_.draw_next(whole, 50, [&](const Frame& band) { renderer.draw(band, scene); });
    check_gl("drawing the picture to save");
    if (!bands_.finished()) return;

    save_image(whole.read(),
               frames_ == 1 ? target_ : target_ / fmt::format("frame_{:03}.png", saved_));
    ++saved_;
}

}  // namespace voxlab
