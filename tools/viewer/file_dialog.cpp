#include "file_dialog.hpp"

#include <imgui.h>

#include <utility>

#include "base/text.hpp"
#include "document.hpp"
#include "phantoms/phantoms.hpp"
#include "scene_file/catalogue.hpp"

namespace voxlab {

namespace fs = std::filesystem;

namespace {

/// A row that shows `name` as it is. As a label, ImGui would hide all from any "##" on.
bool row(int id, const std::string& name, bool selected) {
    ImGui::PushID(id);
    const float start = ImGui::GetCursorPosX();
    const bool clicked = ImGui::Selectable(
        "##row", selected,
        ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups);
    ImGui::SameLine(start + 1);
    ImGui::TextUnformatted(name.c_str());
    ImGui::PopID();
    return clicked;
}

template <std::size_t size>
void fill(std::array<char, size>& field, const std::string& text) {
    field[text.copy(field.data(), size - 1)] = '\0';
}

}  // namespace

FileDialog::FileDialog(Request request) : request_(std::move(request)) {
    const bool suggests_file = request_.purpose == Purpose::save_scene;
    enter(suggests_file ? request_.start.parent_path() : request_.start);
    if (suggests_file) fill(name_, request_.start.filename().string());

    if (request_.purpose != Purpose::open_input) return;
    data_sets_ = phantom_names();
    for (const CatalogueEntry& entry : read_catalogue()) {
        if (fs::exists(entry.file())) data_sets_.push_back(entry.name);
    }
}

void FileDialog::enter(const Path& folder) {
    folder_ = fs::absolute(folder / "").lexically_normal();
    entries_.clear();
    frames_since_focus_ = 0;
    std::error_code problem, dangling;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_, problem)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with('.')) entries_.push_back({!entry.is_directory(dangling), name});
    }
    std::ranges::sort(entries_);
    entries_.insert(entries_.begin(), {false, ".."});
    problem_ = problem ? "This folder cannot be read: " + problem.message() : "";
}

void FileDialog::draw_data_sets(float height) {
    ImGui::BeginChild("data sets", {10 * ImGui::GetFontSize(), height}, true);
    ImGui::TextDisabled("Data sets");
    for (int i = 0; i < std::ssize(data_sets_); ++i) {
        if (!row(i, data_sets_[i], false)) continue;
        request_.use(std::string(data_set_mark) + data_sets_[i], {});
        open_ = false;
    }
    ImGui::Spacing();
    ImGui::TextDisabled("Places");
    if (row(-1, "Working folder", false)) enter(".");
    if (row(-2, "Unsaved edits", false)) enter(unsaved_folder());
    ImGui::EndChild();
    ImGui::SameLine();
}

void FileDialog::draw_entries(float height) {
    ImGui::BeginChild("entries", {0, height}, true);
    std::optional<Entry> clicked;
    ImGuiListClipper visible;
    for (visible.Begin(std::ssize(entries_)); visible.Step();) {
        for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
            const Entry& entry = entries_[i];
            if (row(i, entry.name + (entry.is_file ? "" : "/"), entry.name == name_.data()))
                clicked = entry;
        }
    }
    ImGui::EndChild();

    if (!clicked) return;
    if (!clicked->is_file) return enter(folder_ / clicked->name);
    fill(name_, clicked->name);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) accept();
}

void FileDialog::draw_fields() {
    const auto field = [&](const char* hint, Text& text, float width) {
        ImGui::SetNextItemWidth(width);
        if (ImGui::InputTextWithHint(
                fmt::format("##{}", hint).c_str(), hint, text.data(), text.size(),
                ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
            accept();
        }
    };
    if (frames_since_focus_++ == 0) ImGui::SetKeyboardFocusHere();
    field("Name or path", name_, -FLT_MIN);
    if (request_.purpose != Purpose::open_input) return;
    field("For bare voxels: 256x256x128,uint16", raw_, 0.55f * ImGui::GetContentRegionAvail().x);
    ImGui::SameLine();
    field("Of several volumes: which", pick_, -FLT_MIN);
}

void FileDialog::accept(bool may_replace) {
    frames_since_focus_ = 0;
    const std::string typed = trim(name_.data());
    Path file = (folder_ / typed).lexically_normal();
    try {
        const bool takes_folder = typed.empty() && request_.purpose == Purpose::open_input;
        if (fs::is_directory(file) && !takes_folder) {
            name_ = {};
            return enter(file);
        }
        if (request_.purpose == Purpose::save_scene) {
            if (!is_scene_file(file)) file += ".json";
            const bool confirmed = may_replace && file == to_replace_;
            if (fs::exists(file) && !request_.may_replace(file) && !confirmed) {
                to_replace_ = file;
                fail("{} exists. Replace it, or give another name.", file.filename().string());
            }
        }
        ReadOptions options{trim(raw_.data())};
        if (!trim(pick_.data()).empty()) options.pick = parse_number<int>(trim(pick_.data()));
        const bool is_data_set =
            !fs::exists(file) && std::ranges::count(data_sets_, lower_case(typed)) > 0;
        request_.use(is_data_set ? std::string(data_set_mark) + typed : file.string(), options);
        open_ = false;
    } catch (const std::exception& error) {
        problem_ = error.what();
    }
}

bool FileDialog::draw() {
    const float em = ImGui::GetFontSize();
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::OpenPopup("file");
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSize({std::min(42 * em, window.x), 0});
    if (!ImGui::BeginPopupModal("file", nullptr,
                                ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove))
        return true;

    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[1]);
    ImGui::TextUnformatted(request_.title.c_str());
    ImGui::PopFont();
    ImGui::PushTextWrapPos();
    ImGui::TextDisabled("%s", folder_.string().c_str());
    const float height = std::clamp(window.y - 16 * em, 3 * em, 19 * em);
    if (!data_sets_.empty()) draw_data_sets(height);
    draw_entries(height);
    draw_fields();
    if (!problem_.empty()) ImGui::TextColored({1, 0.66f, 0.2f, 1}, "%s", problem_.c_str());
    ImGui::PopTextWrapPos();

    const bool whole_folder = request_.purpose == Purpose::open_input && name_[0] == '\0';
    const char* verb = request_.purpose == Purpose::save_scene ? "Save"
                       : whole_folder                          ? "Open this folder's slices"
                                                               : "Open";
    if (ImGui::Button(verb)) accept();
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) open_ = false;
    if (!to_replace_.empty()) {  // Well away from Save, which may get a double click.
        ImGui::SameLine(30 * em);
        if (ImGui::Button("Replace")) accept(true);
    }
    if (!open_) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
    return open_;
}

}  // namespace voxlab
