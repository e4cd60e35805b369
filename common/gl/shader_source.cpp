#include "gl/shader_source.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/platform.hpp"
#include "base/text.hpp"

namespace voxlab {
namespace {

/// Our shaders keep to what GLSL 3.30 and GLSL ES 3.00 share. Only the first line need differ.
constexpr const char* glsl_start = R"(#version 330 core
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler3D;
#endif
)";

std::string guard_name(const Path& file) {
    return fmt::format("INCLUDED_{:X}", std::filesystem::hash_value(file.lexically_normal()));
}

}  // namespace

Path shader_path(const Path& name) {
    return course_folder() / "shaders" / name;
}

ShaderSource::ShaderSource(const Path& file, const std::vector<std::string>& defines,
                           std::vector<Path> folders)
    : folders_(std::move(folders)) {
    begin(defines);
    add_text(shader_path(file), read_text(shader_path(file)));

    // For a validator, or for reading just what the driver was given.
    if (const char* folder = std::getenv("VOXLAB_DUMP_SHADERS")) {
        const std::string name =
            fmt::format("{}-{:x}{}", file.stem().string(), std::hash<std::string>{}(text_),
                        file.extension().string());
        write_file(Path(folder) / name, text_);
    }
}

ShaderSource::ShaderSource(const std::string& name, const std::string& text,
                           std::vector<Path> folders)
    : folders_(std::move(folders)) {
    begin({});
    add_text(name, text);
}

void ShaderSource::begin(const std::vector<std::string>& defines) {
    text_ = glsl_start;
    for (const std::string& define : defines) text_ += "#define " + define + "\n";
    origins_.resize(std::ranges::count(text_, '\n'), "the loader's first lines");
}

Path ShaderSource::find_included(const Path& name, const Path& includer) const {
    Path found = includer.parent_path() / name;
    bool exists = includer.has_parent_path() && std::filesystem::exists(found);
    for (auto folder = folders_.begin(); folder != folders_.end() && !exists; ++folder) {
        found = *folder / name;
        exists = std::filesystem::exists(found);
    }
    return found.lexically_normal();
}

void ShaderSource::add_text(const Path& file, const std::string& text) {
    if (std::ranges::count(open_files_, file) > 0) fail("{} includes itself", file.string());
    if (std::ranges::count(files_, file) == 0) files_.push_back(file);
    open_files_.push_back(file);

    int number = 0;
    for (const std::string& line : lines_of(text)) {
        const std::string origin = fmt::format("{}:{}", file.string(), ++number);
        const auto add_line = [&](const std::string& code) {
            // Some drivers refuse any letter outside ASCII, even in a comment.
            for (const unsigned char letter : code) text_ += letter < 128 ? letter : '?';
            text_ += '\n';
            origins_.push_back(origin);
        };
        const std::string statement = trim(line);
        if (statement.starts_with("#include")) {
            const std::vector<std::string> pieces = split(statement, "\"");
            if (pieces.size() < 2) fail("{}: write #include \"lib/name.glsl\"", origin);
            const Path found = find_included(pieces[1], file);

            // Only the compiler knows which #if branches count, so it gets the usual guard.
            const std::string guard = guard_name(found);
            add_line("#ifndef " + guard);
            add_line("#define " + guard);
            concerning(origin, [&] { add_text(found, read_text(found)); });
            add_line("#endif");
            continue;
        }
        // A file may name a later version for itself, as a project that is never to run in a
        // browser might.
        if (statement.starts_with("#version")) text_.replace(0, text_.find('\n'), statement);
        if (!statement.starts_with("#version")) add_line(line);
    }
    open_files_.pop_back();
}

std::string ShaderSource::explain(const std::string& log) const {
    // Mesa writes "0:12(3): error: ...", NVIDIA "0(12) : error ...", others "ERROR: 0:12: ...".
    const std::vector<std::string> lines = lines_of(log);
    for (const std::string& line : lines) {
        if (lower_case(line).find("error") == std::string::npos) continue;
        const std::size_t start = std::min(line.find("0:"), line.find("0("));
        if (start == std::string::npos) continue;
        std::size_t number = 0;
        const char* end = std::from_chars(&line[start + 2], &line.back(), number).ptr;
        const std::size_t message = line.find(": ", end - line.data());
        if (number >= 1 && number <= origins_.size() && message != std::string::npos) {
            // "...; candidates are:" goes on in the next line.
            const bool goes_on = line.ends_with(':') && &line != &lines.back();
            const std::string rest = goes_on ? (&line)[1] : "";
            return origins_[number - 1] + line.substr(message) +
                   (goes_on ? " " + trim(rest.substr(rest.rfind(':') + 1)) : "");
        }
    }
    return files_.front().string() + ": " + join(split(log, "\n"), "; ");
}

}  // namespace voxlab
