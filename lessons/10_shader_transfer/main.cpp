// Lesson 10: the slices keep their values, and a shader looks each fragment's up in a table.
#include <array>

#include "geometry/slice_stack.hpp"
#include "gl/mesh.hpp"
#include "gpu/curve_texture.hpp"
#include "slice_matrix.hpp"
#include "volume/slice.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// One texture of values for each layer of voxels. No edit of the transfer function touches them.
std::vector<Texture> upload_stack(const Volume& volume, int axis) {
    std::vector<Texture> stack;
    stack.reserve(volume.size()[axis]);
    for (int index = 0; index < volume.size()[axis]; ++index) {
        const Raster<float> values = cut_slice(volume, axis, index);
        stack.emplace_back(values.size(), GL_R32F, values.data());
    }
    return stack;
}

class ShaderTransfer : public VolumeLesson {
public:
    explicit ShaderTransfer(const Input& input) : VolumeLesson(input, {"transfer"}) {
        for (int axis = 0; axis < 3; ++axis) stacks_.at(axis) = upload_stack(*scene.volume, axis);
    }

    void draw(const Frame& frame) override {
        const Grid& grid = scene.grid();
        const Camera camera = scene_for(frame).camera;
        const int axis = facing_axis(grid, camera);

        // An edit of the transfer function uploads this one small texture, and nothing else.
        table_.update(scene.transfer, scene.volume->range(), entries);

        const Shader& shader =
            shaders.use("10_shader_transfer/slice.vert", "10_shader_transfer/slice.frag", {order});
        shader.set("transfer", table_.texture());
        shader.set("transfer_domain", table_.domain());
        shader.set("thickness", sample_distance(grid, camera, axis) / grid.smallest_spacing());

        frame.clear(scene.background);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // "over", for premultiplied colours
        const glm::mat4 box_to_clip =
            camera.world_to_clip(frame.aspect()) * grid.texture_to_world();
        for (const StackSlice& slice : far_to_near(grid, camera, axis)) {
            draw_slice(shader, box_to_clip, slice);
        }
    }

protected:
    virtual void draw_slice(const Shader& shader, const glm::mat4& box_to_clip,
                            const StackSlice& slice) const {
        shader.set("slice", stacks_.at(slice.axis)[slice.index]);
        shader.set("slice_to_clip", box_to_clip * square_to_box(slice));
        square_.draw();
    }

    std::string order = "POST_CLASSIFY";  ///< Or "PRE_CLASSIFY", which is lesson 07's.
    int entries = 4096;                   ///< The size of the table.

private:
    Mesh square_{GL_TRIANGLE_FAN,
                 std::vector<glm::vec3>{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}};
    std::array<std::vector<Texture>, 3> stacks_;
    TransferTexture table_;
};

int main(int argc, char** argv) {
    return run_lesson<ShaderTransfer>(
        argc, argv, {"The transfer function in a shader", Pipeline::core, {900, 520}, "engine"});
}
