// From what a student's code gave to its points, and to the words that explain them.
#pragma once

#include <optional>

#include "checker/answers.hpp"

namespace voxlab {

struct Verdict {
    Task task;
    bool passed = false;
    std::string message;
    std::string mistake;  ///< The name of the known mistake that it is, if any.
    std::string printed;
    std::string doubt;  ///< As the Outcome's.

    /// The number of the first record that went wrong, if it came to that.
    std::optional<int> failed_record;

    /// The solution's and the student's first picture that differs.
    std::optional<std::pair<lab::Record, lab::Record>> pictures;

    int score() const { return passed ? task.points : 0; }
};

/// Only the solution's records say what the inputs and the tolerances were: all that is taken from
/// the student's process is numbers.
Verdict judge(const Task& task, const Outcome& outcome, const Answers& answers);

/// Runs and judges the given tasks, side by side.
std::vector<Verdict> check_tasks(const Runner& runner, const std::vector<Task>& tasks,
                                 const Sources& sources, const std::vector<Answers>& answers,
                                 int seed);

int total_score(const std::vector<Verdict>& verdicts);
int total_points(const std::vector<Verdict>& verdicts);

}  // namespace voxlab
