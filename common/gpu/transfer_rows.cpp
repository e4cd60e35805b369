#include "gpu/transfer_rows.hpp"

#include <bit>

#include "gpu/curve_texture.hpp"
#include "transfer/preintegration.hpp"

namespace voxlab {

int transfer_search_steps(const Scene& scene) {
    if (scene.mode != Mode::composite || !scene.transfer_2d.widgets.empty()) return 0;
    const TransferFunction& transfer = scene.transfer;
    const Interval values = scene.volume->range();
    const Interval domain = table_domain(transfer, values, usual_table_entries);

    // A table is furthest off at the rows, where the curve bends or jumps.
    const auto is_blurred = [&](const TransferFunction::Point& row) {
        if (row.value < values.low || row.value > values.high) return false;
        const float place = domain.clamped_fraction(row.value) * (usual_table_entries - 1);
        const auto entry = [&](float index) {
            return transfer(domain.at(index / (usual_table_entries - 1)));
        };
        const glm::vec4 blurred =
            glm::mix(entry(glm::floor(place)), entry(glm::floor(place) + 1), glm::fract(place));
        const float color_error = glm::length(glm::vec3(blurred - row.result));
        const float opacity = glm::max(blurred.a, row.result.a);
        return glm::abs(blurred.a - row.result.a) > 0.002f + 0.02f * opacity ||
               (color_error > 0.02f && opacity > 0.002f);
    };
    return std::ranges::any_of(transfer.points, is_blurred)
               ? static_cast<int>(std::bit_width(transfer.points.size()))
               : 0;
}

Texture upload_transfer_rows(const TransferFunction& transfer) {
    constexpr int width = 3 * 256;
    const std::vector<glm::vec4> integrals = integrals_up_to_rows(transfer);
    std::vector<glm::vec4> texels;
    for (std::size_t i = 0; i < integrals.size(); ++i)
        texels.insert(texels.end(), {glm::vec4(transfer.points[i].value), transfer.points[i].result,
                                     integrals[i]});
    const int height = static_cast<int>(texels.size() / width) + 1;
    texels.resize(width * height);
    return {glm::ivec2(width, height), GL_RGBA32F, texels.data()};
}

}  // namespace voxlab
