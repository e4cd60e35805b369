// Lesson 30: keep every fragment, with the part of the pixel that it covers, and decide at the end.
#include <fmt/core.h>

#include <algorithm>

#include "app/lesson.hpp"
#include "base/hash.hpp"
#include "gl/framebuffer.hpp"
#include "image/blend.hpp"
#include "inspector.hpp"
#include "props/small_scenes.hpp"
#include "scene/orbit.hpp"

using namespace voxlab;

/// The same seed always gives the same order, and 0 leaves it as it is.
Polygons shuffled(Polygons polygons, int seed) {
    for (std::size_t i = 1; seed != 0 && i < polygons.size(); ++i) {
        std::swap(polygons[i], polygons[hash(hash(seed) + i) % (i + 1)]);
    }
    return polygons;
}

class FragmentLists : public Lesson {
public:
    FragmentLists() {
        settings.add("sorting", sorting_, {"none", "per_pixel", "per_sample"},
                     "Blend as they came, sort once a pixel, or sort again where polygons cross");
        settings.add("grid", grid_, {1, 8}, "Samples along each side of a pixel");
        settings.add("masks", masks_, "Off: the mistake of treating coverage as opacity");
        settings.add("opacity", opacity_, {0.05f, 1}, "The alpha of the glass");
        settings.add("shuffle", shuffle_, {0, 20}, "Submit the polygons in another order");
        settings.add("pixel_size", pixel_size_, {1, 12}, "Draw fewer, larger pixels");
        settings.add("inspector", inspector_, "Show the list of the pixel under the mouse");
        settings.add("probe", probe_, {0, 1}, "Where that pixel is").hidden();
        orbit(camera_);
    }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);
        const Frame pane = frame.pane(picture_part());
        const glm::ivec2 size = glm::max(pane.size / pixel_size_, 1);
        const Camera camera = fitted_to_pane(camera_, pane.aspect());
        const Interval depths{camera.distance() / 10, camera.distance() + 5};

        // First gather. Nothing is hidden and nothing is blended yet.
        buffer_.emplace(camera, size, depths, grid_);
        for (const Polygon& polygon : shuffled(glass_star(opacity_), shuffle_))
            buffer_->add(polygon);

        // Then resolve. Each pixel now knows all that there is to know.
        picture_ = make_image(size, [&](glm::ivec2 pixel) {
            return over(blend(list_at(pixel)), glm::vec3(ink::paper));
        });
        draw_image(pane, picture_, GL_NEAREST);
    }

    /// The labels are drawn afresh anyway, so a move of the mouse needs no new picture.
    bool on_pointer(const Pointer& pointer) override {
        if (picture_part().contains(pointer.point)) probe_ = picture_part().fraction(pointer.point);
        return false;
    }

    void annotate(const Overlay& overlay) override {
        if (!inspector_ || !buffer_) return;
        const glm::ivec2 size = picture_.size();
        const glm::ivec2 pixel = glm::min(glm::ivec2(probe_ * glm::vec2(size)), size - 1);
        const Overlay pane = overlay.pane(picture_part());
        pane.ring(pixel_center(pixel, size), ink::white, 9);
        pane.caption(fmt::format("{} fragments in {} × {} pixels", buffer_->fragment_count(),
                                 size.x, size.y));

        const Overlay side = overlay.pane({{picture_part().max.x, 0}, {1, 1}});
        show_list(show_magnified(side, picture_, pixel), list_at(pixel), buffer_->grid());
    }

private:
    enum class Sorting { none, per_pixel, per_sample };

    Rect picture_part() const { return {{0, 0}, {inspector_ ? 0.66f : 1, 1}}; }

    std::vector<Fragment> list_at(glm::ivec2 pixel) const {
        std::vector<Fragment> list = buffer_->fragments_at(pixel);
        if (sorting_ != Sorting::none) sort_nearest_first(list);
        return list;
    }

    glm::vec4 blend(std::vector<Fragment> list) const {
        if (!masks_) return blend_without_masks(list);
        if (sorting_ == Sorting::per_sample) return resolve(std::move(list), grid_);
        return blend_in_order(list, grid_);
    }

    /// Each fragment alone, reduced to a colour and an alpha, no longer knows where it was.
    glm::vec4 blend_without_masks(const std::vector<Fragment>& list) const {
        glm::vec4 sum(0);
        for (const Fragment& fragment : list)
            sum = over(sum, blend_in_order({&fragment, 1}, grid_));
        return sum;
    }

    Camera camera_{.eye = {3.3f, -6.1f, 2.9f}, .target = {0, 0, 0.05f}, .up = {-0.15f, -0.1f, 1}};
    Sorting sorting_ = Sorting::per_sample;
    int grid_ = 4;
    bool masks_ = true;
    float opacity_ = 0.6f;
    int shuffle_ = 0;
    int pixel_size_ = 1;
    bool inspector_ = true;
    glm::vec2 probe_{0.4716f, 0.6564f};
    std::optional<ABuffer> buffer_;
    Image picture_;
};

int main(int argc, char** argv) {
    return run_lesson<FragmentLists>(argc, argv, {"The A-buffer", Pipeline::core, {860, 560}});
}
