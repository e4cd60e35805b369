// Builds one task from somebody's files, runs its trial, and says how that ended.
#pragma once

#include <memory>
#include <mutex>

#include "checker/confinement.hpp"
#include "checker/lab.hpp"
#include "kit/record.hpp"

namespace voxlab {

struct Outcome {
    /// Empty if the program ran to its end. Otherwise what happened, for the student.
    std::string trouble;
    bool ran = false;  ///< It was built and started.
    std::vector<lab::Record> records;
    std::string warnings;  ///< The compiler's, of the kinds that explain a wrong result.
    std::string printed;   ///< The start of what it wrote to the terminal.

    /// Why it may have failed with nothing wrong in its code, such as "ran out of time".
    std::string doubt;
};

/// Any number of threads may use one Runner.
class Runner {
public:
    /// Messages name the student's files as being in `shown_folder`.
    explicit Runner(
        Lab lab, Path shown_folder = {},
        std::shared_ptr<const Confinement> confinement = std::make_shared<Confinement>());

    Outcome run(const Task& task, const Sources& sources, int seed) const;

    /// Builds with sanitizers, and reruns the trial's record number `only`. Returns what they say,
    /// and the command that starts a debugger on it. The program stays in the lab's state folder.
    std::string debug(const Task& task, const Sources& sources, int seed, int only) const;

    /// Changes whenever the trials have been built anew.
    std::string trials_version() const;

    /// The command that runs this build's programs, which is empty except in a cross-build.
    const std::vector<std::string>& emulator() const { return emulator_; }

private:
    /// Writes the task's files to `folder` and builds `folder/trial`. It has not run.
    Outcome build(const Task& task, const Sources& sources, const Path& folder,
                  bool sanitized) const;
    Path precompiled_prelude() const;
    Path trials_library() const;
    std::vector<Path> given_files() const;
    std::string tidied(std::string text, const Path& folder) const;

    Lab lab_;
    Path shown_folder_;
    std::shared_ptr<const Confinement> confinement_;
    std::vector<std::string> compiler_;  ///< With its flags.
    std::vector<std::string> libraries_;
    std::vector<std::string> emulator_;  ///< What runs the programs of a cross-build.
    mutable std::once_flag prelude_made_;
    mutable Path prelude_;
};

}  // namespace voxlab
