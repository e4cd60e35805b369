#include "grading/student_folder.hpp"

#include "base/error.hpp"
#include "checker/kept_folder.hpp"
#include "checker/reports.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

constexpr const char* manifest = ".voxlab-written";

/// "notes.new.md" for "notes.md", or the next such name that holds nothing else.
std::string name_for_new_version(const Path& folder, Path name, const std::string& bytes) {
    do {
        name.replace_extension(".new" + name.extension().string());
    } while (fs::exists(folder / name) && read_bytes(folder / name) != bytes);
    return name.generic_string();
}

}  // namespace

std::vector<std::string> write_student_folder(const Lab& lab, const Submission& submission,
                                              const std::vector<Verdict>& verdicts,
                                              const Path& folder) {
    const TemporaryFolder made;
    write_html_report(fmt::format("Lab {}: {}", lab.number(), submission.student.name), verdicts,
                      made.path());
    FileTree files{{"results.json", gradescope_report(verdicts)}};
    for (const Path& file : files_in(made.path()))
        files[file.filename().string()] = read_bytes(file);
    for (const auto& [name, bytes] : submission.investigation)
        files["investigation/" + name] = bytes;

    // Release 0.2 kept no record of what it wrote. Its reports are replaced, but kept aside.
    if (fs::exists(folder) && !fs::exists(folder / manifest)) {
        for (const Path& file : files_in(folder)) {
            const auto fresh = files.find(file.filename().string());
            if (fresh == files.end() || fresh->second == read_bytes(file)) continue;
            fs::create_directories(folder / "earlier");
            fs::rename(file, folder / "earlier" / file.filename());
        }
    }

    std::vector<std::string> doubts;
    for (const auto& [name, outdated] : update_folder(folder, files, manifest)) {
        if (!outdated) continue;
        const std::string other = name_for_new_version(folder, name, files.at(name));
        write_file(folder / other, files.at(name));
        doubts.push_back(fmt::format("{} is kept as it was, and the new one is {}", name, other));
    }
    return doubts;
}

}  // namespace voxlab
