// A dialog for choosing a file. GLUT has none.
#pragma once

#include <array>
#include <functional>

#include "base/files.hpp"
#include "base/stopwatch.hpp"
#include "formats/read_options.hpp"

namespace voxlab {

class FileDialog {
public:
    enum class Purpose {
        open_input,  ///< Data sets and folders may be chosen too.
        open_file,
        save_scene,
    };

    struct Request {
        Purpose purpose = Purpose::open_file;
        std::string title;
        Path start;  ///< A folder, or a file to suggest.

        /// Gets a file or a data set's name. If it throws, the dialog stays and says why.
        std::function<void(const std::string& chosen, const ReadOptions&)> use;

        /// Whether a file that exists may be saved over without asking.
        std::function<bool(const Path&)> may_replace;
    };

    explicit FileDialog(Request request);

    /// Returns whether it is still open.
    bool draw();

    /// ImGui takes some frames to fade a dialog in, and to hand the keyboard to its field.
    bool needs_frames() const { return frames_since_focus_ < 5 || age_.milliseconds() < 400; }

    void cancel() { open_ = false; }
    const Path& folder() const { return folder_; }

private:
    struct Entry {
        bool is_file = false;
        std::string name;

        auto operator<=>(const Entry&) const = default;
    };
    using Text = std::array<char, 4096>;

    void enter(const Path& folder);
    void draw_data_sets(float height);
    void draw_entries(float height);
    void draw_fields();
    void accept(bool may_replace = false);

    Request request_;
    Path folder_;
    std::vector<Entry> entries_;
    std::vector<std::string> data_sets_;
    Text name_{}, raw_{}, pick_{};
    std::string problem_;
    Path to_replace_;  ///< The file that the user has been asked about.
    int frames_since_focus_ = 0;
    Stopwatch age_;
    bool open_ = true;
};

}  // namespace voxlab
