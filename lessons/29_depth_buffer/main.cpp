// Lesson 29: what hides what. The painter's algorithm, a z-buffer of our own, and OpenGL's.
#include "app/lesson.hpp"
#include "image/blend.hpp"
#include "props/small_scenes.hpp"
#include "visibility/polygon_mesh.hpp"
#include "visibility/rasteriser.hpp"

using namespace voxlab;

/// The painter's algorithm: sort once, then paint each polygon over all before it.
Image paint(const Polygons& polygons, const Projector& projector, glm::vec3 eye) {
    Image picture(projector.size(), ink::paper);
    for (const Polygon& polygon : farthest_first(polygons, eye)) {
        const ScreenPolygon flat = projector.project(polygon);
        flat.for_each_pixel([&](int x, int y) { picture.at(x, y) = polygon.color; });
    }
    return picture;
}

/// In OpenGL's order. The bits worth 1, 2 and 4 let a less, an equal and a greater depth pass.
enum class DepthTest { never, less, equal, less_equal, greater, not_equal, greater_equal, always };

struct DepthRules {
    DepthTest test = DepthTest::less;
    int bits = 24;
    float cleared_to = 1;

    int largest() const { return (1 << bits) - 1; }  // It stands for a depth of 1.
    int stored(double depth) const { return std::lrint(glm::clamp(depth, 0.0, 1.0) * largest()); }
    bool passes(int incoming, int held) const {
        const int outcome = incoming < held ? 1 : incoming == held ? 2 : 4;
        return (static_cast<int>(test) & outcome) != 0;
    }
};

struct ZBuffer {
    Image colors;
    Raster<int> depths;
    Raster<int> writes;  ///< How often each pixel was painted.
};

/// No sorting: each pixel remembers the depth of what it shows, and a newcomer is tested on that.
ZBuffer z_buffered(const Polygons& polygons, const Projector& projector, const DepthRules& rules) {
    const glm::ivec2 size = projector.size();
    ZBuffer buffer{Image(size, ink::paper), Raster<int>(size, rules.stored(rules.cleared_to)),
                   Raster<int>(size)};
    for (const Polygon& polygon : polygons) {
        const ScreenPolygon flat = projector.project(polygon);
        flat.for_each_pixel([&](int x, int y) {
            const int depth = rules.stored(flat.depth_at({x + 0.5, y + 0.5}));
            if (!rules.passes(depth, buffer.depths.at(x, y))) return;
            buffer.depths.at(x, y) = depth;
            buffer.colors.at(x, y) = over(premultiply(polygon.color), buffer.colors.at(x, y));
            ++buffer.writes.at(x, y);
        });
    }
    return buffer;
}

class DepthBuffer : public Lesson {
public:
    DepthBuffer() {
        settings.add("method", method, {"painter", "opengl", "software"}, "Who decides what shows");
        settings.add("test", rules.test,
                     {"never", "less", "equal", "less_equal", "greater", "not_equal",
                      "greater_equal", "always"},
                     "How a fragment's depth must compare with the stored one");
        settings.add("cleared_to", rules.cleared_to, {0, 1}, "The depth that pixels start with");
        settings.add("bits", rules.bits, {4, 24}, "How many bits a stored depth has");
        settings.add("near", near_plane, {0.001f, 5, true}, "The distance of the near plane");
        orbit(camera);
    }

    void draw(const Frame& frame) override {
        if (method == Method::opengl) return draw_with_opengl(frame);
        const Projector projector(camera, frame.size, {near_plane, far_plane});
        draw_image(frame, method == Method::painter
                              ? paint(polygons, projector, camera.eye)
                              : z_buffered(polygons, projector, rules).colors);
    }

protected:
    enum class Method { painter, opengl, software };

    void draw_with_opengl(const Frame& frame) {
        const float largest = rules.largest();
        glClearDepth(rules.stored(rules.cleared_to) / largest);
        frame.clear(ink::paper);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_NEVER + static_cast<GLenum>(rules.test));  // GL_LESS is next, and so on.

        const char* fill = rules.bits < 24 ? "29_depth_buffer/rounded.frag" : "lib/polygon.frag";
        const Shader& shader = shaders.use("lib/polygon.vert", fill);
        const glm::mat4 projection = camera.projection(frame.aspect(), near_plane, far_plane);
        shader.set("world_to_clip", projection * camera.view());
        shader.set("largest", largest);
        polygon_mesh(polygons).draw();
    }

    Polygons polygons = cyclic_triangles();
    Camera camera{.eye = {1.1f, -7.2f, 1.7f}, .target = {0, 0, 0.1f}};
    Method method = Method::software;
    DepthRules rules;
    float near_plane = 1, far_plane = 100;
};

int main(int argc, char** argv) {
    return run_lesson<DepthBuffer>(argc, argv, {"The depth buffer", Pipeline::core, {1050, 420}});
}
