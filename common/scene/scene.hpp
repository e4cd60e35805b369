// Everything that decides a picture of a volume. docs/scene-file.md describes each part.
#pragma once

#include <memory>
#include <optional>

#include "scene/camera.hpp"
#include "scene/layer.hpp"
#include "scene/triangle_mesh.hpp"

namespace voxlab {

/// How the samples along a ray become a pixel.
enum class Mode { composite, mip, average, distance, isosurface };

/// How the light that reaches a sample is found (lesson 27).
enum class Shadows {
    off,
    rays,    ///< by a ray of its own, from every sample to the light
    volume,  ///< from a grid of such rays, cast once for each position of the light
};

struct Lighting {
    bool enabled = false;
    float ambient = 0.25f;
    float diffuse = 0.75f;
    float specular = 0.25f;
    float shininess = 24;

    bool operator==(const Lighting&) const = default;
};

/// A light with a place of its own. Without one, the light is at the eye.
struct Light {
    bool enabled = false;
    glm::vec3 position{0};

    bool operator==(const Light&) const = default;
};

/// Triangles drawn along with the volume (lesson 25).
struct SceneMesh {
    std::shared_ptr<const TriangleMesh> triangles;  ///< If null: marching cubes, at `isovalue`.
    float isovalue = 0;
    glm::vec4 color{0.8f, 0.8f, 0.8f, 1};
    std::string file;  ///< Where the triangles came from, if from a file.

    bool operator==(const SceneMesh&) const = default;
};

/// The values that projections show as black and as white.
struct GreyWindow {
    std::optional<Interval> chosen;
    Interval suggested_for_maximum;
    Interval suggested_for_average;

    Interval of(Mode mode) const {
        return chosen.value_or(mode == Mode::average ? suggested_for_average
                                                     : suggested_for_maximum);
    }

    bool operator==(const GreyWindow&) const = default;
};

/// A scene is its first layer too, so `scene.volume` and `scene.transfer` mean that one's.
struct Scene : Layer {
    std::vector<Layer> more_layers;

    glm::ivec2 size{800, 600};
    Camera camera;
    Mode mode = Mode::composite;
    Lighting lighting;
    GreyWindow window;
    float threshold = 0;
    glm::vec3 background{0};

    bool refine = true;      ///< Find where in its segment an isosurface is crossed.
    bool cut_faces = false;  ///< Light the faces that clipping leaves as flat, closed surfaces.
    std::vector<SceneMesh> meshes;
    bool jitter = false;
    Light light;
    Shadows shadows = Shadows::off;
    float shadow_step = 1.5f;    ///< As `step`, for the rays towards the light.
    int shadow_resolution = 96;  ///< The light volume's cells along the longest side.

    float aspect() const { return static_cast<float>(size.x) / size.y; }

    /// Whether rays gather colour and opacity, rather than pick one number.
    bool composites() const { return mode == Mode::composite || mode == Mode::isosurface; }

    /// The isosurfaces that are drawn, by rising value. Mode::isosurface has one at `threshold`
    /// if the list is empty.
    std::vector<Isosurface> drawn_isosurfaces() const;

    /// Shadows cast from the eye could not be seen, so they too take the light's own place.
    bool light_has_place() const { return light.enabled || shadows != Shadows::off; }

    /// The cells of the light volume.
    Grid light_grid() const;

    /// How far from its sample a ray towards the light starts, so that a surface does not shade
    /// itself. In world units.
    float shadow_offset() const;

    /// How near to the eye and how far from it the volume can be, whichever way it is turned.
    Interval depth_range() const {
        const float to_center = glm::distance(camera.eye, grid().center());
        return {to_center - grid().radius(), to_center + grid().radius()};
    }

    bool operator==(const Scene&) const = default;
};

/// An unlit scene that frames the whole of `volume` and shows something useful of any data.
Scene default_scene(Volume volume, glm::ivec2 size = Scene{}.size);

/// Looks at a volume's front with z up, from far enough to keep it in view through a whole turn.
Camera framing_camera(const Grid& grid, float aspect, float fov = Camera{}.fov);

}  // namespace voxlab
