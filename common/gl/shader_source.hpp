// GLSL has no #include. This adds one, and remembers where each line came from.
#pragma once

#include "base/files.hpp"

namespace voxlab {

/// A path within the course's shaders/ folder. An absolute path stays as it is.
Path shader_path(const Path& name);

class ShaderSource {
public:
    /// Each `#include "lib/name.glsl"` is replaced by that file; including it again does nothing.
    /// Each of `defines`, such as "LIGHTING" or "LIGHTS 4", becomes a #define. The #version and
    /// precision lines are put in front, so a file needs none. An included file is looked for
    /// beside the one that names it, and then in `folders`.
    explicit ShaderSource(const Path& file, const std::vector<std::string>& defines = {},
                          std::vector<Path> folders = {shader_path("")});

    /// From text that is in no file. Errors call it `name`.
    ShaderSource(const std::string& name, const std::string& text, std::vector<Path> folders);

    const std::string& text() const { return text_; }
    const std::vector<Path>& files() const { return files_; }

    /// The first complaint in a compiler's log, as "file:line: message".
    std::string explain(const std::string& log) const;

private:
    void begin(const std::vector<std::string>& defines);
    void add_text(const Path& file, const std::string& text);
    Path find_included(const Path& name, const Path& includer) const;

    std::vector<Path> folders_;
    std::string text_;
    std::vector<Path> files_;
    std::vector<Path> open_files_;
    std::vector<std::string> origins_;  ///< "file:line" for each line of the text.
};

}  // namespace voxlab
