#include "checker/runner.hpp"

#include <algorithm>
#include <csignal>

#include "base/text.hpp"
#include "checker/idle_watch.hpp"
#include "gl/software_driver.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

using Words = std::vector<std::string>;

constexpr Limits compiler_limits{
    .cpu_seconds = 30, .megabytes = 1024, .file_megabytes = 256, .may_start_programs = true};

Path kit_root() {
    return course_folder() / "tools/labs";
}

/// Software OpenGL, on one thread: the same pictures everywhere, and no endless loop on a real GPU.
/// If the trial has sanitizers, they report a crash only if `explained`, and else let it be one.
Words trial_variables(bool explained) {
    Words variables = software_driver_variables();
    variables.insert(
        variables.end(),
        {"LP_NUM_THREADS=0", "MESA_SHADER_CACHE_DISABLE=true",
         fmt::format("ASAN_OPTIONS=detect_leaks=0:handle_abort={0:d}:handle_segv={0:d}",
                     explained)});
    return variables;
}

std::string first_lines(const std::string& text, std::size_t most) {
    Words lines = lines_of(text.substr(0, 6000));
    if (lines.size() > most) {
        lines.resize(most);
        lines.emplace_back("...");
    }
    return join(lines, "\n");
}

std::string ending_of(const ProgramResult& result, const Limits& limits) {
    const std::string last_words =
        result.errors.empty()
            ? ""
            : ":\n" + first_lines(
                          result.errors.substr(result.errors.size() -
                                               std::min<std::size_t>(result.errors.size(), 1000)),
                          12);
    if (result.status == ended_for_waiting) {
        return fmt::format("It did nothing but wait for {} seconds, and was stopped.",
                           limits.idle_seconds);
    }
    switch (result.status - 128) {
        case SIGXCPU:
            return fmt::format(
                "It did not finish in its {} seconds of processor time. Is there an endless loop?",
                limits.cpu_seconds);
        case SIGKILL:
        case SIGTERM: return "It was stopped from outside. The machine may be short of memory.";
        case SIGXFSZ:
            return fmt::format("It wrote more than {} MB of output, and was stopped.",
                               limits.file_megabytes);
        case SIGSEGV:
        case SIGBUS:
            return "It crashed: it used memory that is not its own, or recursed without end.\n"
                   "`check --debug` finds the line.";
        case SIGFPE: return "It crashed: it divided a whole number by zero.";
        default: break;
    }
    if (result.status > 128) return "It crashed" + (last_words.empty() ? "." : last_words);
    if (result.errors.find(".glsl:") != std::string::npos)
        return "It does not compile" + last_words;
    return fmt::format("It ended with status {}{}", result.status,
                       last_words.empty() ? "." : last_words);
}

std::string doubt_about(const ProgramResult& result) {
    if (result.status == ended_for_waiting || result.status == 128 + SIGXCPU)
        return "ran out of time";
    const bool stopped = result.status == 128 + SIGKILL || result.status == 128 + SIGTERM;
    return stopped ? "was stopped from outside" : "";
}

}  // namespace

Runner::Runner(Lab lab, Path shown_folder, std::shared_ptr<const Confinement> confinement)
    : lab_(std::move(lab)),
      shown_folder_(std::move(shown_folder)),
      confinement_(std::move(confinement)) {
    if (!fs::exists(trials_library()))
        fail("the trials of {} are not built; run this through ./voxlab", lab_.name);
    for (const std::string& line : lines_of(read_text(lab_build_folder() / "toolchain.txt"))) {
        const std::string rest = line.substr(line.find(' ') + 1);
        if (line.starts_with("compiler "))
            compiler_ = {rest, "-std=c++20", "-pipe", "-O1", "-D_GLIBCXX_ASSERTIONS"};
        if (line.starts_with("emulator ")) emulator_ = split(rest, ";");
        // One that this lab does not use may not have been built.
        if (line.starts_with("library ") && fs::exists(rest)) libraries_.push_back(rest);
        if (line.starts_with("flags "))
            std::ranges::copy(split(rest), std::back_inserter(compiler_));
    }
    confinement_->check();
}

Path Runner::trials_library() const {
    return lab_build_folder() / ("libtrials_" + lab_.name + ".a");
}

/// One by one, so that the sandbox shows neither stored answers nor the lab's pictures.
std::vector<Path> Runner::given_files() const {
    std::vector<Path> files = files_in(lab_.given_folder());
    std::erase_if(files, [](const Path& file) {
        return file.extension() != ".hpp" && file.extension() != ".glsl";
    });
    return files;
}

std::string Runner::trials_version() const {
    std::string version = read_bytes(trials_library()) + read_bytes(libraries_.front());
    for (const Path& file : given_files()) version += read_bytes(file);
    return std::to_string(std::hash<std::string>{}(version));
}

/// Most of a task's compile time goes on GLM and the standard library, which never change.
Path Runner::precompiled_prelude() const {
    std::call_once(prelude_made_, [&] {
        const std::string text = read_text(kit_root() / "kit/prelude.hpp");
        const std::string version =
            join(compiler_) + text + run_program({compiler_[0], "--version"}).output;
        prelude_ = lab_build_folder() / "state" /
                   fmt::format("prelude-{:x}", std::hash<std::string>{}(version)) / "prelude.hpp";
        if (fs::exists(prelude_.string() + ".gch")) return;
        fs::create_directories(prelude_.parent_path());
        if (!fs::exists(prelude_)) write_file(prelude_, text);
        const TemporaryFolder folder;
        Words command = compiler_;
        command.insert(command.end(), {"-c", "-x", "c++-header", prelude_.string(), "-o",
                                       (folder / "made").string()});
        if (const ProgramResult result = run_program(command); result.status != 0) {
            fail("the compiler does not work: {}", first_lines(result.errors, 5));
        }
        write_file(prelude_.string() + ".gch", read_bytes(folder / "made"));
    });
    return prelude_;
}

/// Names the student's own files, where a message names our copies of them.
std::string Runner::tidied(std::string text, const Path& folder) const {
    const std::string copies = (folder / "").string(), shown = (shown_folder_ / "").string();
    for (std::size_t at = text.find(copies); at != std::string::npos;
         at = text.find(copies, at + shown.size())) {
        text.replace(at, copies.size(), shown);
    }
    return text;
}

Outcome Runner::build(const Task& task, const Sources& sources, const Path& folder,
                      bool sanitized) const {
    Words command = compiler_;
    command.insert(command.end(),
                   {"-Wreturn-type", "-Wuninitialized", "-I", kit_root().string(), "-I",
                    lab_.given_folder().string(), "-o", (folder / "trial").string()});
    View view{{kit_root() / "kit", trials_library()}, {folder}};
    if (sanitized) {
        command.insert(command.end(),
                       {"-g", "-O0", "-fsanitize=address,undefined,float-cast-overflow",
                        "-fno-sanitize-recover=all"});
    } else {
        command.insert(command.end(), {"-include", precompiled_prelude().string()});
        view.readable.push_back(precompiled_prelude().parent_path());
    }
    for (const std::string& file : task.files) {
        if (!sources.contains(file)) return {fmt::format("The file {} is missing.", file)};
        if (sources.at(file).find('\0') != std::string::npos)
            return {
                .trouble = fmt::format("The file {} is not UTF-8 text; save it as UTF-8.", file),
                .doubt = "is not UTF-8 text"};
        write_file(folder / file, sources.at(file));
        if (file.ends_with(".cpp")) command.push_back((folder / file).string());
    }
    const std::string trial = fmt::format("trial_{}", task.number);
    command.insert(command.end(),
                   {"-Wl,--gc-sections,--as-needed,-u," + trial + ",--defsym=chosen_trial=" + trial,
                    "-Wl,--start-group", trials_library().string()});
    command.insert(command.end(), libraries_.begin(), libraries_.end());
    command.emplace_back("-Wl,--end-group");
    for (const std::string& library : libraries_) {
        if (library.ends_with(".a")) {
            view.readable.emplace_back(library);
        } else {  // A shared library need not be where the system looks.
            command.push_back("-Wl,-rpath," + Path(library).parent_path().string());
        }
    }
    for (const Path& file : given_files()) view.readable.push_back(file);

    const ProgramResult result =
        confinement_->run(command, compiler_limits, view, {"TMPDIR=" + folder.string()});
    const std::string said = tidied(result.errors, folder);
    if (result.status == 0) return {.warnings = first_lines(said, 8)};
    // The compiler's driver outlives the part of it that is ended, and then says so.
    const auto says = [&](const char* words) { return said.find(words) != std::string::npos; };
    if (result.status > 128 || says("terminated program") || says("terminated with signal") ||
        says("out of memory") || says("memory exhausted") || says("No space left on device")) {
        return {.trouble = "It does not compile: the compiler ran out of time, memory or disk.",
                .doubt = "was too much for the compiler"};
    }
    return {"It does not compile:\n" + first_lines(said, 14)};
}

Outcome Runner::run(const Task& task, const Sources& sources, int seed) const {
    const TemporaryFolder folder;
    Outcome outcome = build(task, sources, folder.path(), false);
    if (!outcome.trouble.empty()) return outcome;

    Limits limits{.cpu_seconds = task.opengl ? 6 : 3};
    if (join(compiler_).find("-fsanitize") != std::string::npos || !emulator_.empty())
        limits = {.cpu_seconds = 20, .megabytes = 0};
    const TemporaryFolder results;
    write_file(results / "records", "");
    View view{{folder.path(), course_folder() / "shaders/lib/screen.vert"}, {results / "records"}};
    for (const Path& file : given_files()) view.readable.push_back(file);
    Words command = emulator_;
    command.insert(command.end(), {(folder / "trial").string(), std::to_string(seed),
                                   (results / "records").string(), folder.path().string()});
    ProgramResult result = confinement_->run(command, limits, view, trial_variables(false));
    result.errors = tidied(result.errors, folder.path());

    outcome.ran = true;
    outcome.records = lab::parse_records(read_bytes(results / "records"));
    outcome.printed = first_lines(result.output + (result.status == 0 ? result.errors : ""), 12);
    if (result.status != 0) outcome.trouble = ending_of(result, limits);
    outcome.doubt = doubt_about(result);
    return outcome;
}

std::string Runner::debug(const Task& task, const Sources& sources, int seed, int only) const {
    if (std::ranges::none_of(task.files,
                             [](const std::string& file) { return file.ends_with(".cpp"); })) {
        return "No debugger can look into a shader. Return the value that you doubt, and check "
               "shows it.";
    }
    const Path folder = lab_.state_folder() / fmt::format("debug_{}", task.number);
    fs::create_directories(folder);
    if (std::string trouble = build(task, sources, folder, true).trouble; !trouble.empty())
        return trouble;

    const Words command{(folder / "trial").string(), std::to_string(seed), "/dev/null",
                        folder.string(), std::to_string(only)};
    Words variables = trial_variables(true);
    if (!task.opengl) variables.emplace_back("VOXLAB_TRAP_NAN=1");
    const ProgramResult result =
        confinement_->run(command, {.cpu_seconds = 5, .megabytes = 0}, {}, variables);

    // Of a sanitizer's long report, keep its verdict and the calls that are the student's own.
    Words kept;
    for (const std::string& line : lines_of(result.errors.substr(0, 200'000))) {
        if (line.find("SUMMARY") != std::string::npos ||
            line.find("allocated by") != std::string::npos)
            break;
        if (line.find("AddressSanitizer: FPE") != std::string::npos) {
            kept.emplace_back("An operation made a NaN, or divided a whole number by zero:");
        } else if (line.find("AddressSanitizer: ABRT") != std::string::npos) {
            kept.emplace_back("It was stopped here:");
        } else if (line.find("ERROR: ") != std::string::npos ||
                   line.find(folder.string()) != std::string::npos) {
            kept.push_back(trim(tidied(line, folder)));
        }
    }
    if (result.status == 0)
        kept = {"The sanitizers found no bad memory, NaN or undefined behaviour on this input."};
    Words quoted;
    for (const std::string& word : command) quoted.push_back(shell_quoted(word));
    return first_lines(join(kept, "\n"), 10) + "\nTo step through this one input:\n  gdb --args " +
           join(quoted, " ");
}

}  // namespace voxlab
