// voxlab hint, pack and reset
#include "base/text.hpp"
#include "checker/handout.hpp"
#include "lab_commands.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

/// All that the student has put in a folder. What is left out, and could be missed, is named.
void add_own_files(FileTree& files, const Path& folder, const std::string& inside) {
    for (const Path& file : files_in(folder)) {
        const std::string name = file.filename().string();
        const bool is_backup = name.starts_with("backup_") && fs::is_directory(file);
        if (name.starts_with('.') || name.ends_with('~') || is_backup) continue;
        if (fs::is_directory(fs::symlink_status(file))) {
            add_own_files(files, file, inside + name + "/");
        } else if (!fs::is_regular_file(file) || archive_stem(name)) {
            notice(file.string() + ": is left out, as it is an archive or no plain file");
        } else if (fs::file_size(file) > largest_attachment) {
            notice(fmt::format("{}: is left out, as it is over {} MB", file.string(),
                               largest_attachment >> 20U));
        } else {
            files[inside + name] = read_bytes(file);
        }
    }
}

}  // namespace

void print_hint(const std::string& lab_name, const std::string& task_name) {
    const Lab lab = find_lab(lab_name);
    const Task& task = lab.task(task_name);
    const Path count_file = lab.state_folder() / ("hints_" + task.name);
    const std::size_t seen = fs::exists(count_file) ? parse_number<int>(read_text(count_file)) : 0;
    const std::size_t shown = std::min(seen + 1, task.hints.size());
    for (std::size_t i = 0; i < shown; ++i)
        fmt::print("Hint {} of {}: {}\n", i + 1, task.hints.size(), task.hints[i]);
    if (shown < task.hints.size()) fmt::print("Try that first. Ask again for the next one.\n");
    write_file(count_file, std::to_string(shown));
}

void pack(const std::string& lab_name, const std::string& output) {
    const Lab lab = find_lab(lab_name);
    const Path zip = output.empty() ? unused_path(lab.name, ".zip") : Path(output);
    if (extension_of(zip) != ".zip") throw UsageError(zip.string() + ": the name must end in .zip");
    check_output(zip);

    FileTree files;
    for (const std::string& name : lab.files())
        files[lab.name + "/" + name] = read_bytes(lab.exercise_folder() / name);
    add_own_files(files, lab.exercise_folder(), lab.name + "/");
    files.erase(lab.name + "/README.md");
    check_output(zip);
    write_file(zip, zipped(files));
    for (const auto& [name, bytes] : files) fmt::print("  {}\n", name);
    const auto write_up = files.find(lab.name + "/" + investigation_file);
    if (write_up == files.end() || write_up->second == fresh_exercise(lab).at(investigation_file)) {
        fmt::print("You have not written up the investigation yet, in {}.\n", investigation_file);
    }
    fmt::print("Hand in {}\n", fs::absolute(zip).string());
}

void reset(const std::string& lab_name) {
    const Lab lab = find_lab(lab_name);
    const Path folder = lab.exercise_folder();
    const Path backup = unused_path((folder / "backup").string(), "");
    const Sources fresh = fresh_exercise(lab);
    fs::create_directories(folder);

    // Everything is safe in the backup before anything is replaced.
    for (const auto& [name, text] : fresh) {
        if (!fs::exists(folder / name) || read_bytes(folder / name) == text) continue;
        fs::create_directories(backup);
        fs::copy_file(folder / name, backup / name);
    }
    for (const auto& [name, text] : fresh) write_file(folder / name, text);
    for (const Task& task : lab.tasks) fs::remove(lab.state_folder() / ("score_" + task.name));
    fmt::print("Lab {} is as it was at first.\n", lab.number());
    if (fs::exists(backup)) fmt::print("Your work is kept in {}\n", backup.string());
}

}  // namespace voxlab
