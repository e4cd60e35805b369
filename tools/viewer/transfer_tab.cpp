#include "transfer_tab.hpp"

#include <imgui.h>

#include <utility>

#include "scene_file/presets.hpp"
#include "transfer/boundaries.hpp"

namespace voxlab {

namespace {

constexpr const char* from_a_file = "from a file…";

Histogram magnitudes_of(const JointHistogram& joint) {
    const glm::ivec2 bins = joint.counts.size();
    Histogram histogram{joint.magnitudes, std::vector<float>(bins.y)};
    for (int y = 0; y < bins.y; ++y) {
        for (int x = 0; x < bins.x; ++x) histogram.counts[y] += joint.counts.at(x, y);
    }
    return histogram;
}

}  // namespace

TransferTab::TransferTab(Scene& scene, News& news)
    : scene_(scene),
      news_(news),
      presets_(preset_names()),
      curve_editor_(make_histogram(*scene.volume)) {
    presets_.emplace_back(from_a_file);
}

const JointHistogram& TransferTab::joint_histogram() {
    if (!joint_histogram_) joint_histogram_ = make_joint_histogram(*scene_.volume);
    return *joint_histogram_;
}

std::optional<Command> TransferTab::draw() {
    std::optional<Command> asked;
    choose_dimensions();
    if (scene_.transfer_2d.widgets.empty()) {
        asked = choose_preset();
        curve_editor_.edit(scene_.transfer);
    } else {
        if (!widget_editor_) widget_editor_.emplace(joint_histogram());
        widget_editor_->edit(scene_.transfer_2d);
    }
    shift();
    ImGui::Separator();
    edit_gradient_opacity();
    return asked;
}

void TransferTab::choose_dimensions() {
    const bool by_value = scene_.transfer_2d.widgets.empty();
    if (ImGui::RadioButton("value", by_value) && !by_value) {
        spare_widgets_ = std::exchange(scene_.transfer_2d, {});
    }
    ImGui::SameLine();
    if (ImGui::RadioButton("value and gradient (2D)", !by_value) && by_value) {
        scene_.transfer_2d =
            spare_widgets_.widgets.empty()
                ? suggest_widgets(guess_materials(*scene_.volume), joint_histogram())
                : spare_widgets_;
    }
}

std::optional<Command> TransferTab::choose_preset() {
    const std::optional<std::string> preset = pick_from("presets", presets_);
    if (preset == from_a_file) return Command::open_preset;
    if (preset) news_.attempt([&] { scene_.transfer = load_preset(*preset, {}, *scene_.volume); });
    return std::nullopt;
}

/// Slides the whole function along the values. The slider springs back when it is let go.
void TransferTab::shift() {
    const float reach = scene_.volume->range().width() / 4;
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted("shift");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool moved =
        ImGui::SliderFloat("##shift", &shift_, -reach, reach, shift_ == 0 ? "" : "%+.4g",
                           ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    if (ImGui::IsItemActivated()) {
        unshifted_ = scene_.transfer;
        unshifted_widgets_ = scene_.transfer_2d;
    }
    if (moved) {
        scene_.transfer = unshifted_;
        scene_.transfer_2d = unshifted_widgets_;
        if (scene_.transfer_2d.widgets.empty()) {
            for (auto& point : scene_.transfer.points) point.value += shift_;
        }
        for (Widget& widget : scene_.transfer_2d.widgets) {
            widget.values = {widget.values.low + shift_, widget.values.high + shift_};
        }
    }
    if (!ImGui::IsItemActive()) shift_ = 0;
}

void TransferTab::edit_gradient_opacity() {
    Curve<float>& factors = scene_.gradient_opacity;
    if (bool on = !factors.points.empty(); ImGui::Checkbox("opacity by gradient magnitude", &on)) {
        const Curve<float> ramp{{{0, 0}, {joint_histogram().magnitudes.at(0.3f), 1}}};
        if (on) factors = spare_factors_.points.empty() ? ramp : spare_factors_;
        if (!on) spare_factors_ = std::exchange(factors, {});
    }
    if (factors.points.empty()) return;
    if (!factor_editor_) factor_editor_.emplace(magnitudes_of(joint_histogram()));
    ImGui::PushID("factors");
    factor_editor_->edit(factors);
    ImGui::PopID();
}

}  // namespace voxlab
