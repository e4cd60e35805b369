#include "transfer/preintegration.hpp"

namespace voxlab {

glm::vec4 mean_material(Interval values, std::span<const float> kinks,
                        const std::function<glm::vec4(float)>& material_of) {
    const float low = std::min(values.low, values.high), high = std::max(values.low, values.high);
    if (low == high) return from_extinction(to_extinction(material_of(low)));

    glm::vec4 sum(0);
    float reached = low;
    const auto integrate_to = [&](float end) {
        constexpr int parts = 12;  // of the midpoint rule, between two kinks
        const Interval piece{reached, end};
        for (int part = 0; part < parts; ++part) {
            sum += to_extinction(material_of(piece.at((part + 0.5f) / parts))) *
                   (piece.width() / parts);
        }
        reached = end;
    };
    for (auto kink = std::ranges::upper_bound(kinks, low); kink != kinks.end() && *kink < high;
         ++kink) {
        if (*kink > reached) integrate_to(*kink);
    }
    integrate_to(high);
    return from_extinction(sum / (high - low));
}

std::vector<glm::vec4> running_sums(Interval domain, int entries,
                                    const std::function<glm::vec4(float)>& material_of) {
    std::vector<glm::vec4> sums(entries, glm::vec4(0));
    glm::dvec4 sum(0);
    for (int i = 1; i < entries; ++i) {
        sum += to_extinction(material_of(domain.at((i - 0.5f) / (entries - 1))));
        sums[i] = sum;
    }
    return sums;
}

std::vector<glm::vec4> integrals_up_to_rows(const TransferFunction& transfer) {
    std::vector<glm::vec4> integrals(transfer.points.size(), glm::vec4(0));
    glm::dvec4 sum(0);
    for (std::size_t i = 1; i < integrals.size(); ++i) {
        const auto &from = transfer.points[i - 1], &to = transfer.points[i];
        const auto between = [&](float part) { return glm::mix(from.result, to.result, part); };
        sum += to_extinction(mean_material({0, 1}, {}, between)) * (to.value - from.value);
        integrals[i] = sum;
    }
    return integrals;
}

}  // namespace voxlab
