// Sorting whatever a course platform has exported into one submission for each student.
#pragma once

#include "archive/archive.hpp"
#include "grading/found_files.hpp"
#include "grading/student_names.hpp"

namespace voxlab {

struct Submission {
    Student student;
    bool late = false;
    Sources sources;                  ///< The lab's own files, and no others.
    FileTree investigation;           ///< The write-up, and all else that was handed in.
    std::vector<std::string> doubts;  ///< What a person should look at.
};

/// `place` is a folder or an archive, in any of the layouts of docs/instructors.md.
std::vector<Submission> read_submissions(const Lab& lab, const Path& place);

/// All that `place` holds is this one student's.
Submission read_submission(const Lab& lab, const Path& place, const std::string& student);

/// One of a student's files, with a path that starts below the student's folder.
struct HandedIn : Found {
    std::uint64_t upload = 0;  ///< As PlatformName's.
};

/// Chooses, among all of a student's files, those that are meant.
Submission submission_from(const Lab& lab, const Student& student,
                           const std::vector<HandedIn>& files);

/// The runs of letters in a name, in lower case.
std::vector<std::string> words_in(const std::string& name);

}  // namespace voxlab
