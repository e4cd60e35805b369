// voxlab handout and autograder
#include <algorithm>

#include "base/text.hpp"
#include "checker/handout.hpp"
#include "lab_commands.hpp"

namespace voxlab {
namespace {

/// From "1-4,7"; all the labs for an empty text.
std::vector<Lab> chosen_labs(const std::string& text) {
    std::vector<Lab> labs;
    for (const std::string& range : split(text, ", ")) {
        const std::vector<std::string> ends = split(range, "-");
        const int first = ends.empty() || ends.size() > 2 ? 1 : find_lab(ends.front()).number();
        const int last = ends.empty() || ends.size() > 2 ? 0 : find_lab(ends.back()).number();
        if (first > last) throw UsageError("--labs " + text + ": write it as 1-4 or 1,3,5-7");
        std::ranges::copy_if(all_labs(), std::back_inserter(labs), [&](const Lab& lab) {
            return lab.number() >= first && lab.number() <= last;
        });
    }
    return text.empty() ? all_labs() : labs;
}

}  // namespace

void hand_out(const std::string& folder, const std::string& labs) {
    require_labs();
    const std::vector<Lab> chosen = chosen_labs(labs);
    for (const std::string& file : write_handout(chosen, folder))
        fmt::print("Kept as it is, since it has been changed: {}\n", file);
    fmt::print("{} has the lessons and {} {}, and no solutions.\n", folder, chosen.size(),
               chosen.size() == 1 ? "lab" : "labs");
}

void pack_autograder(const std::string& lab, const std::string& output) {
    if (extension_of(output) != ".zip") throw UsageError(output + ": the name must end in .zip");
    check_output(output);
    write_file(output, autograder_zip(find_lab(lab)));
    fmt::print("Upload {} as the assignment's autograder.\n", output);
}

}  // namespace voxlab
