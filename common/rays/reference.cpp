#include "rays/reference.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "rays/isosurfaces.hpp"
#include "rays/layers.hpp"
#include "rays/phong.hpp"
#include "rays/projections.hpp"

namespace voxlab {

ReferenceRenderer::ReferenceRenderer(const Scene& scene, LightReaching::For use)
    : scene_(scene),
      classify_(scene),
      gradients_(*scene.volume),
      light_reaching_(scene, use),
      surfaces_(scene.drawn_isosurfaces()) {
    if (!scene.meshes.empty()) fail("meshes: only the gpu renderer draws them");
}

RaySamples ReferenceRenderer::samples_of(glm::ivec2 pixel) const {
    const Ray ray = scene_.camera.ray_through(pixel_center(pixel, scene_.size), scene_.aspect());
    return {scene_, ray, scene_.jitter ? random_at({pixel, 0}) : 0.5f};
}

glm::vec3 ReferenceRenderer::color_of(glm::ivec2 pixel) const {
    const RaySamples samples = samples_of(pixel);
    if (scene_.composites()) return over(composite(samples), scene_.background);
    return project(scene_, scene_.mode, samples);
}

glm::vec4 ReferenceRenderer::composite(const RaySamples& samples) const {
    const CutFace cut(scene_, samples);
    return gather_layers(samples, opaque_enough,
                         [&](const Sample& sample) { return layer_of(samples, sample, cut); });
}

glm::vec4 ReferenceRenderer::layer_of(const RaySamples& samples, const Sample& sample,
                                      const CutFace& cut) const {
    glm::vec4 sum(0);
    const auto add = [&](glm::vec3 color, float opacity, float t) {
        if (opacity == 0) return;
        sum = over(sum, premultiply({shade(color, samples, t, cut), opacity}));
    };

    // A cut closes each isosurface that it goes through, the innermost in front.
    if (const float entry = samples.span().enter; cut.exists() && sample.segment.enter == entry) {
        for (auto i = std::ssize(surfaces_) - 1; i >= 0; --i) {
            const Isosurface& surface = surfaces_[i];
            if (samples.value_at(entry) >= surface.value)
                add(surface.color, surface.color.a, entry);
        }
    }
    for_each_crossing(samples, sample.segment, surfaces_, [&](const Isosurface& surface) {
        const float t =
            scene_.refine ? refine_crossing(samples, sample.segment, surface.value) : sample.t;
        add(surface.color, surface.color.a, t);
    });
    if (scene_.mode == Mode::composite) {
        const glm::vec4 material = classify_(samples, sample);
        if (material.a > 0)
            add(material, corrected_opacity(material.a, sample.thickness), sample.t);
    }
    return sum;
}

glm::vec3 ReferenceRenderer::shade(glm::vec3 color, const RaySamples& samples, float t,
                                   const CutFace& cut) const {
    const Lighting& lighting = scene_.lighting;
    const glm::vec3 place = samples.ray().at(t);
    const float light = light_reaching_(place);
    if (!lighting.enabled)
        return light == 1 ? color : color * glm::mix(light, 1.0f, lighting.ambient);

    const glm::vec3 to_eye = -samples.ray().direction;
    const glm::vec3 to_light =
        scene_.light_has_place() ? glm::normalize(scene_.light.position - place) : to_eye;
    const auto lit_along = [&](glm::vec3 normal) {
        const Reflection full = phong(normal, to_light, to_eye, lighting.shininess);
        return lit(color, {light * full.diffuse, light * full.specular}, lighting);
    };
    const glm::vec3 by_gradient = lit_along(gradients_.at(samples.position_at(t)));
    return cut.exists() ? glm::mix(by_gradient, lit_along(cut.normal()), cut.weight(t))
                        : by_gradient;
}

Image render_reference(const Scene& scene) {
    const ReferenceRenderer renderer(scene);
    return make_image(scene.size, [&](glm::ivec2 pixel) { return renderer.color_of(pixel); });
}

}  // namespace voxlab
