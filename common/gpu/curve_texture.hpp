// A transfer function, or another curve, as a texture of one row (lesson 10).
#pragma once

#include "base/watch.hpp"
#include "gl/texture.hpp"
#include "transfer/curve.hpp"

namespace voxlab {

constexpr int usual_table_entries = 4096;

/// A table of a curve, made again only when the curve changes. shaders/lib/table.glsl reads it.
template <class Result>
class CurveTexture {
public:
    /// `values` are all that will ever be looked up.
    void update(const Curve<Result>& curve, Interval values, int entries = usual_table_entries) {
        if (!inputs_.changed(curve, values, entries)) return;
        domain_ = table_domain(curve, values, entries);
        const GLenum storage = std::is_same_v<Result, float> ? GL_R32F : GL_RGBA32F;
        texture_ = Texture(glm::ivec2(entries, 1), storage, curve.table(domain_, entries).data());
    }

    const Texture& texture() const { return texture_; }

    /// The values that the first and the last entry stand for.
    glm::vec2 domain() const { return {domain_.low, domain_.high}; }

private:
    Watch<Curve<Result>, Interval, int> inputs_;
    Texture texture_;
    Interval domain_;
};

using TransferTexture = CurveTexture<glm::vec4>;

}  // namespace voxlab
