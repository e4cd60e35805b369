#include "checker/answers.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "checker/solutions.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

std::string file_name(int seed) {
    return fmt::format("answers-{}.cbor", seed);
}

std::string all_text(const Sources& sources) {
    std::string text;
    for (const auto& [name, code] : sources) text += code;
    return text;
}

/// A list with an entry for each solution (whose name is empty) and each mistake.
std::string work_out(const Lab& lab, const Runner& runner, int seed) {
    std::vector<Mistake> versions = known_mistakes(lab);
    for (const Task& task : lab.tasks)
        versions.push_back({"", task.number, "", solution_sources(lab)});

    std::vector<Json> entries(versions.size());
    Progress progress(fmt::format("preparing lab {}", lab.number()), std::ssize(versions));
    parallel_for(std::ssize(versions), [&](int i) {
        const Mistake& version = versions[i];
        const Outcome outcome = runner.run(lab.tasks[version.task - 1], version.sources, seed);
        if (!outcome.trouble.empty() || outcome.records.empty()) {
            fail("{}: task {}, {}: {}", lab.solution_folder().string(), version.task,
                 version.name.empty() ? "the solution" : "the mistake " + version.name,
                 outcome.trouble.empty() ? "its trial records nothing" : outcome.trouble);
        }
        std::string bytes;
        for (const lab::Record& record : outcome.records)
            bytes += question_bytes(record) + answer_bytes(record);
        entries[i] = {{"task", version.task},
                      {"name", version.name},
                      {"diagnosis", version.diagnosis},
                      {"records", Json::binary({bytes.begin(), bytes.end()})}};
        progress.finish_step();
    });
    std::string file;
    Json::to_cbor(Json(entries), file);
    return file;
}

}  // namespace

int grading_seed(const Lab& lab) {
    if (!lab.has_solution()) {
        for (const Path& file : files_in(lab.stored_folder())) {
            const std::string name = file.filename().string();
            if (name.starts_with("answers-") && name != file_name(student_seed))
                return std::stoi(name.substr(8));
        }
        fail("grading {} needs its solutions, which this copy of the course does not have",
             lab.name);
    }
    std::uint32_t mixed = 0;
    for (const unsigned char letter : all_text(solution_sources(lab))) mixed = hash(mixed + letter);
    return student_seed + 1 + static_cast<int>(mixed % 1'000'000'000);
}

std::pair<std::string, std::string> stored_answers(const Lab& lab, int seed) {
    if (!lab.has_solution())
        return {file_name(seed), read_bytes(lab.stored_folder() / file_name(seed))};
    const Runner runner(lab, lab.solution_folder());
    const std::string inputs = runner.trials_version() + all_text(solution_sources(lab)) +
                               read_text(lab.solution_folder() / "mistakes.txt");
    const Path kept = lab.state_folder() /
                      fmt::format("{:x}-{}", std::hash<std::string>{}(inputs), file_name(seed));
    if (!std::filesystem::exists(kept)) write_file(kept, work_out(lab, runner, seed));
    return {file_name(seed), read_bytes(kept)};
}

std::vector<Answers> answers_for(const Lab& lab, int seed) {
    const auto [name, bytes] = stored_answers(lab, seed);
    std::vector<Answers> answers(lab.tasks.size());
    try {
        for (const Json& entry : Json::from_cbor(bytes)) {
            const Json::binary_t& binary = entry.at("records").get_binary();
            std::vector<lab::Record> records =
                lab::parse_records(std::string(binary.begin(), binary.end()));
            Answers& task = answers.at(entry.at("task").get<int>() - 1);
            if (entry.at("name").get<std::string>().empty()) {
                task.right = std::move(records);
            } else {
                task.wrong.push_back({entry.at("name"), entry.at("diagnosis"), std::move(records)});
            }
        }
    } catch (const Json::exception&) {
        fail("{}: is damaged; get a fresh copy", (lab.stored_folder() / name).string());
    }
    return answers;
}

}  // namespace voxlab
