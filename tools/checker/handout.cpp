#include "checker/handout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/progress.hpp"
#include "base/text.hpp"
#include "checker/answers.hpp"
#include "checker/kept_folder.hpp"
#include "checker/solutions.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

constexpr const char* manifest_name = ".voxlab-handout";

/// What is listed here goes out, and nothing else: an instructor's checkout may hold anything.
constexpr const char* common_parts[] = {"CHANGELOG.md",
                                        "CMakeLists.txt",
                                        "CMakePresets.json",
                                        "LICENSE",
                                        "packages.txt",
                                        "vcpkg.json",
                                        "voxlab",
                                        ".devcontainer",
                                        ".gitattributes",
                                        ".gitignore",
                                        ".clang-format",
                                        "cmake",
                                        "common",
                                        "datasets",
                                        "docs",
                                        "lessons",
                                        "shaders",
                                        "starter",
                                        "tests/CMakeLists.txt",
                                        "tests/support",
                                        "tests/common",
                                        "tests/lessons",
                                        "tests/tools",
                                        "tests/benchmarks",
                                        "tests/fuzz",
                                        "tools/CMakeLists.txt",
                                        "tools/checker",
                                        "tools/command",
                                        "tools/lab_commands",
                                        "tools/grading",
                                        "tools/book",
                                        "tools/refresh",
                                        "tools/viewer",
                                        "tools/labs/CMakeLists.txt",
                                        "tools/labs/kit",
                                        "tools/labs/window"};

void add_files(FileTree& files, const std::string& part) {
    const Path path = course_folder() / part;
    if (fs::is_regular_file(path)) files[part] = read_bytes(path);
    if (!fs::is_directory(path)) return;
    for (const Path& entry : files_in(path))
        add_files(files, part + "/" + entry.filename().string());
}

/// Its text is in students_readme.md.in. The lists of lessons and pages are our own README's.
std::string readme_for_students(const std::vector<Lab>& labs) {
    std::string rows;
    for (const Lab& lab : labs) {
        rows += fmt::format("| [{:02}. {}](exercises/{}/README.md) | {:02} | {} |\n", lab.number(),
                            lab.title, lab.name, lab.after_lesson, lab.points());
    }
    const std::string ours = read_text(course_folder() / "README.md");
    const auto part = [&](const char* heading, const char* end) {
        const std::size_t start = std::min(ours.find(heading), ours.size());
        return ours.substr(start, ours.find(end, start) - start);
    };
    return fmt::format(
        fmt::runtime(read_text(course_folder() / "tools/checker/students_readme.md.in")),
        fmt::arg("labs", rows), fmt::arg("lab", labs.empty() ? 1 : labs.front().number()),
        fmt::arg("lessons", part("## The lessons", "\n## ")),
        fmt::arg("manual", part("## The manual", "\n| [Adding")));
}

FileTree course_without_solutions(const std::vector<Lab>& labs, bool for_grading) {
    FileTree files;
    for (const char* part : common_parts) add_files(files, part);
    files["README.md"] = readme_for_students(labs);
    Progress progress("working out the labs' answers", std::ssize(labs));
    for (const Lab& lab : labs) {
        const std::string given = "tools/labs/" + lab.name,
                          exercise = "exercises/" + lab.name + "/";
        add_files(files, given);
        add_files(files, exercise + "README.md");
        // Starters come from the solutions, never from exercises/, which somebody may have solved.
        for (const auto& [name, text] : fresh_exercise(lab)) {
            files[exercise + name] = text;
            files[fmt::format("{}/stored/starter/{}", given, name)] = text;
        }
        const auto [name, bytes] =
            stored_answers(lab, for_grading ? grading_seed(lab) : student_seed);
        files[fmt::format("{}/stored/{}", given, name)] = bytes;
        progress.finish_step();
    }
    return files;
}

}  // namespace

Sources fresh_exercise(const Lab& lab) {
    Sources files = starter_sources(lab);
    files[investigation_file] = fmt::format(
        "# {}: investigation\n\nThe question is at the end of [the handout](README.md). Save your "
        "two pictures in this folder as\n"
        "PNG files, and write your paragraph here.\n",
        lab.title);
    return files;
}

std::vector<std::string> write_handout(const std::vector<Lab>& labs, const Path& folder) {
    std::error_code absent;
    const auto holds_it = [&](const char* part) {
        return is_within(folder, course_folder() / part);
    };
    if (fs::equivalent(folder, course_folder(), absent) ||
        std::ranges::any_of(common_parts, holds_it) || holds_it("tools")) {
        fail("{}: is part of the course itself; name a new folder", folder.string());
    }
    if (fs::create_directories(folder, absent); absent)
        fail("{}: cannot be written ({})", folder.string(), absent.message());
    check_output(folder / manifest_name);

    const FileTree files = course_without_solutions(labs, false);
    std::vector<std::string> kept;
    for (const KeptFile& file : update_folder(folder, files, manifest_name))
        kept.push_back(file.name);
    for (const auto& [name, bytes] : files) {
        constexpr auto program =
            fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
        if (bytes.starts_with("#!")) fs::permissions(folder / name, program, fs::perm_options::add);
    }
    return kept;
}

std::string autograder_zip(const Lab& lab) {
    FileTree files;
    for (auto& [name, bytes] : course_without_solutions({lab}, true)) {
        const auto is_in = [&path = name](const char* folder) { return path.starts_with(folder); };
        if (!name.ends_with(".png") &&
            std::ranges::none_of(std::array{"tests/", "lessons/", "docs/"}, is_in))
            files["course/" + name] = std::move(bytes);
    }
    for (const char* script : {"setup.sh", "run_autograder"}) {
        files[script] = read_text(course_folder() / "tools/checker/gradescope" / script);
    }
    files["lab.txt"] = lab.name + "\n";
    return zipped(files);
}

}  // namespace voxlab
