#include "checker/verdict.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "kit/trial.hpp"

namespace voxlab {
namespace {

using lab::Record;

bool is_close(float actual, float expected, const lab::Tolerance& tolerance) {
    if (std::isnan(actual) || std::isnan(expected))
        return std::isnan(actual) && std::isnan(expected);
    if (std::isinf(expected)) return actual == expected;
    const float excess = tolerance.at_most ? actual - expected : std::abs(actual - expected);
    return excess <= tolerance.absolute + tolerance.relative * std::abs(expected);
}

bool has_nan(const Record& record) {
    return std::ranges::any_of(record.numbers, [](float number) { return std::isnan(number); });
}

/// A picture's pixels count as one item each. So does the whole of a short list.
std::size_t numbers_per_item(const Record& record) {
    if (record.size.x > 0 && record.size.y > 0)
        return record.numbers.size() / record.size.x / record.size.y;
    return record.numbers.size() <= 32 ? std::max<std::size_t>(record.numbers.size(), 1) : 1;
}

/// What is wrong with `actual`, in words; nothing if it is within the tolerance of `expected`.
std::optional<std::string> difference(const Record& actual, const Record& expected,
                                      const lab::Tolerance& tolerance) {
    const auto compare = [&](std::span<const float> wanted, std::span<const float> got) {
        return fmt::format("expected: {}{}\n   yours: {}",
                           tolerance.at_most ? "no more than about " : "",
                           lab::numbers_text(wanted), lab::numbers_text(got));
    };
    if (actual.size != expected.size) {
        return fmt::format("expected: a picture of {} x {}\n   yours: {} x {}", expected.size.x,
                           expected.size.y, actual.size.x, actual.size.y);
    }
    if (actual.numbers.size() != expected.numbers.size()) {
        return compare(expected.numbers, actual.numbers) +
               fmt::format("\n(a count of {} numbers against your {})", expected.numbers.size(),
                           actual.numbers.size());
    }

    const std::size_t width = numbers_per_item(expected), items = expected.numbers.size() / width;
    const auto item = [&](const Record& record, std::size_t i) {
        return std::span(record.numbers).subspan(i * width, width);
    };
    std::size_t wrong = 0, first = 0;
    for (std::size_t i = items; i-- > 0;) {
        if (std::ranges::equal(item(actual, i), item(expected, i),
                               [&](float a, float b) { return is_close(a, b, tolerance); }))
            continue;
        first = i;
        ++wrong;
    }
    if (wrong <= tolerance.outliers * items && has_nan(actual) == has_nan(expected))
        return std::nullopt;

    std::string where;
    if (expected.size.x > 0) {
        where = fmt::format("{} of {} pixels differ; the first is ({}, {})\n", wrong, items,
                            first % expected.size.x, first / expected.size.x);
    } else if (items > 1) {
        where =
            fmt::format("{} of {} numbers differ; the first is number {}\n", wrong, items, first);
    }
    return where + compare(item(expected, first), item(actual, first));
}

/// Whether every one of the student's records is that of a known mistake.
bool resembles(const std::vector<Record>& actual, const std::vector<Record>& mistaken) {
    return std::ranges::equal(actual, mistaken, [](const Record& one, const Record& other) {
        lab::Tolerance both_ways = other.tolerance;
        both_ways.at_most = false;
        return one.answered && !difference(one, other, both_ways);
    });
}

}  // namespace

Verdict judge(const Task& task, const Outcome& outcome, const Answers& answers) {
    Verdict verdict{.task = task,
                    .message = outcome.trouble,
                    .printed = outcome.printed,
                    .doubt = outcome.doubt};
    if (!outcome.ran) return verdict;
    const auto with_warnings = [&](Verdict judged) {
        if (!judged.passed && !outcome.warnings.empty())
            judged.message += "\nThe compiler warned:\n" + outcome.warnings;
        return judged;
    };

    const std::size_t answered = std::ranges::count(outcome.records, true, &Record::answered);
    if (!outcome.trouble.empty() || answered < answers.right.size()) {
        if (outcome.trouble.empty())
            verdict.message = "It ended the program before it had answered.";
        if (answered < answers.right.size()) {
            verdict.failed_record = answered;
            if (!verdict.message.starts_with("It does not compile"))
                verdict.message += "\n   input: " + answers.right[answered].input;
        }
        return with_warnings(verdict);
    }

    for (std::size_t i = 0; i < answers.right.size(); ++i) {
        const Record &actual = outcome.records[i], &expected = answers.right[i];
        const std::optional<std::string> wrong = difference(actual, expected, expected.tolerance);
        if (!wrong) continue;
        if (!verdict.failed_record) {
            verdict.failed_record = i;
            verdict.message =
                fmt::format("{}   input: {}\n{}",
                            has_nan(actual) ? "It gives NaN, \"not a number\": look for 0 / 0, or "
                                              "the root of a negative number.\n"
                                            : "",
                            expected.input, *wrong);
        }
        const bool comparable =
            actual.size == expected.size && actual.numbers.size() == expected.numbers.size();
        if (!verdict.pictures && expected.size.x > 0 && comparable)
            verdict.pictures = {expected, actual};
    }
    verdict.passed = !verdict.failed_record;
    if (verdict.passed) verdict.message = "Right.";

    const auto is_it = [&](const Answers::Wrong& known) {
        return resembles(outcome.records, known.records);
    };
    if (!verdict.passed && std::ranges::count_if(answers.wrong, is_it) == 1) {
        const Answers::Wrong& known = *std::ranges::find_if(answers.wrong, is_it);
        verdict.mistake = known.name;
        verdict.message = known.diagnosis + "\n" + verdict.message;
    }
    return with_warnings(verdict);
}

std::vector<Verdict> check_tasks(const Runner& runner, const std::vector<Task>& tasks,
                                 const Sources& sources, const std::vector<Answers>& answers,
                                 int seed) {
    std::vector<Verdict> verdicts(tasks.size());
    parallel_for(std::ssize(tasks), [&](int i) {
        verdicts[i] =
            judge(tasks[i], runner.run(tasks[i], sources, seed), answers[tasks[i].number - 1]);
    });
    return verdicts;
}

int total_score(const std::vector<Verdict>& verdicts) {
    int sum = 0;
    for (const Verdict& verdict : verdicts) sum += verdict.score();
    return sum;
}

int total_points(const std::vector<Verdict>& verdicts) {
    int sum = 0;
    for (const Verdict& verdict : verdicts) sum += verdict.task.points;
    return sum;
}

}  // namespace voxlab
