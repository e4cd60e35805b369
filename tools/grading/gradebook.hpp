// grades.csv: a table that both `grade` and the instructor write to.
#pragma once

#include "checker/verdict.hpp"
#include "grading/csv.hpp"
#include "grading/submissions.hpp"
#include "settings/json.hpp"

namespace voxlab {

/// It keeps every row and column that it finds, and every cell that a person has changed. To tell
/// which those are, a hidden file beside the table remembers what `grade` last wrote.
class Gradebook {
public:
    /// Reads what `folder` holds, if anything. Throws if grades cannot be added to that.
    Gradebook(const Lab& lab, const Path& folder);

    /// Where a student's report and investigation go.
    Path folder_of(const Student& student) const;

    /// Returns the row's score and status as they now stand.
    std::pair<std::string, std::string> enter(const Submission& submission,
                                              const std::vector<Verdict>& verdicts);
    void save() const;

    Path file() const { return folder_ / "grades.csv"; }

private:
    using Row = std::vector<std::string>;

    std::size_t column(const std::string& name) const;
    Student student_in(const Row& row) const;
    Row& row_of(const Student& student);
    void remember_first_format();

    const Lab& lab_;
    Path folder_;
    Csv table_;
    std::size_t heading_ = 0;  ///< The row with the columns' names.
    Json memory_;
};

}  // namespace voxlab
