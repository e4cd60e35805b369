// Lesson 18: turn the loops inside out. For each voxel, find the pixels that it touches.
#include "draw_splats.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class Splats : public VolumeLesson {
public:
    explicit Splats(const Input& input)
        : VolumeLesson(input, {"step", "transfer", "gradient_opacity", "lighting"}) {
        settings.add("kernel", kernel, {0.1f, 1.5f}, "A bell's deviation, in voxels");
    }

    /// Each voxel is a cloud in the shape of a bell. Seen from the eye it is an ellipse: a splat.
    void draw(const Frame& frame) override {
        const Scene shown = scene_for(frame);
        const Projector projector = projector_for(frame, shown, *volume, kernel);

        // Three nested loops, each from its far end, give the splats in order without a sort.
        const glm::ivec3 axes = loop_axes(volume->grid(), shown.camera);
        const std::vector<int> slices = layers(volume->grid(), shown.camera, axes[0]);
        const std::vector<int> rows = layers(volume->grid(), shown.camera, axes[1]);
        const std::vector<int> columns = layers(volume->grid(), shown.camera, axes[2]);

        const auto project_slice = [&](int slice, std::vector<Splat>& splats) {
            glm::ivec3 voxel(slice);
            for (const int row : rows) {
                voxel[axes[1]] = row;
                voxel[axes[2]] = 0;
                const Span in_sight = projector.within_reach(voxel, axes[2]);
                if (in_sight.empty()) continue;
                for (const int column : columns) {
                    if (column < in_sight.enter || column > in_sight.exit) continue;
                    voxel[axes[2]] = column;
                    // Classified, lit and projected. A transparent voxel leaves no splat.
                    if (const auto splat = projector.splat_of(voxel)) splats.push_back(*splat);
                }
            }
        };
        draw_splats(frame, shown, slices, project_slice, std::bind_front(&Splats::paint, this));
    }

protected:
    /// The layers of voxels across one axis, in the order in which they are painted.
    virtual std::vector<int> layers(const Grid& grid, const Camera& camera, int axis) const {
        return layers_far_to_near(grid, camera, axis);
    }

    /// A ray meets `weight` times the cloud's central thickness. Opacity correction makes that
    /// 1 - (1 - opacity)^(thickness × weight), whose logarithm is taken once for the whole splat.
    virtual void paint(const Splat& splat, const Canvas& canvas) const {
        const float density = -std::log1p(-glm::min(splat.opacity, 0.9999f)) * splat.thickness;
        stamp(splat, canvas, [&](float weight) { return 1 - std::exp(-density * weight); });
    }

    /// Visits the pixels under a splat. The footprint's weight is 1 at its centre, and falls away.
    template <class AlphaOf>
    void stamp(const Splat& splat, const Canvas& canvas, const AlphaOf& alpha_of) const {
        const glm::vec2 middle = splat.center - 0.5f;  // Pixel i has its centre at i + 0.5.
        const glm::ivec2 low = glm::ceil(glm::max(middle - splat.reach, canvas.first));
        const glm::ivec2 high = glm::floor(glm::min(middle + splat.reach, canvas.last));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec2 offset = glm::vec2(x, y) - middle;
                const float weight = footprint(glm::dot(offset, splat.shape * offset));
                if (weight == 0) continue;
                glm::vec3& pixel = canvas.at(x, y);
                pixel += alpha_of(weight) * (splat.color - pixel);  // The splat over the pixel.
            }
        }
    }

    FootprintTable footprint;  ///< The bell exp(-r² / 2), by r².
    float kernel = 0.5f;
    const Volume* volume = scene.volume.get();
};

int main(int argc, char** argv) {
    return run_lesson<Splats>(argc, argv, {"Splatting", Pipeline::core, {960, 660}});
}
