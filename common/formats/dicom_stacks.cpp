#include "formats/dicom_stacks.hpp"

#include <set>

#include "base/text.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

bool alike(const DicomFrame& a, const DicomFrame& b) {
    const double turn = glm::distance(a.directions[0], b.directions[0]) +
                        glm::distance(a.directions[1], b.directions[1]);
    const double stretch = glm::distance(glm::dvec2(a.spacing), glm::dvec2(b.spacing));
    return a.series == b.series && a.role == b.role && a.size == b.size &&
           a.channels == b.channels && a.position.has_value() == b.position.has_value() &&
           (a.segment > 0) == (b.segment > 0) && turn < 1e-3 &&
           stretch <= 1e-3 * std::abs(a.spacing.x);
}

bool same_place(const DicomFrame& a, const DicomFrame& b) {
    return a.position ? glm::distance(*a.position, *b.position) < 1e-4
                      : a.instance == b.instance && a.instance != 0 && a.index == b.index;
}

/// A series may hold a localizer in another plane, or the same slices at several times.
std::vector<DicomStack> sort_into_stacks(DicomStack frames) {
    std::ranges::stable_sort(frames, {}, [](const DicomFrame& frame) {
        return std::tie(frame.series, frame.instance, frame.index);
    });
    std::vector<DicomStack> stacks;
    for (const DicomFrame& frame : frames) {
        const auto is_in_the_way = [&](const DicomFrame& other) {
            return other.segment == frame.segment && same_place(frame, other);
        };
        const auto stack = std::ranges::find_if(stacks, [&](const DicomStack& one) {
            return alike(one[0], frame) && std::ranges::none_of(one, is_in_the_way);
        });
        (stack == stacks.end() ? stacks.emplace_back() : *stack).push_back(frame);
    }
    for (DicomStack& stack : stacks) std::ranges::stable_sort(stack, {}, height_of);
    return stacks;
}

/// Whether each frame of `stack` is in `original` too, in another file with the same pixels.
bool is_copy_of(const DicomStack& stack, const DicomStack& original) {
    if (!alike(stack[0], original[0])) return false;
    std::set<std::pair<Path, Path>> files;
    for (const DicomFrame& frame : stack) {
        const auto twin = std::ranges::find_if(original, [&](const DicomFrame& other) {
            return same_place(frame, other) && other.index == frame.index &&
                   other.instance == frame.instance && other.file != frame.file;
        });
        if (twin == original.end()) return false;
        files.emplace(frame.file, twin->file);
    }
    try {
        return std::ranges::all_of(files, [](const auto& pair) {
            return dicom_pixels(pair.first) == dicom_pixels(pair.second);
        });
    } catch (const Error&) {
        return false;  // Whichever is damaged is named if it is read.
    }
}

struct Candidate {
    DicomStack frames;
    bool is_copy = false;
    bool has_lost_positions = false;
};

/// Anonymisers and converters may give every slice one position. Then only their numbers are left.
void join_those_in_one_place(std::vector<Candidate>& all) {
    for (std::size_t first = 0; first < all.size(); ++first) {
        const DicomFrame one = all[first].frames[0];
        const auto belongs = [&](const Candidate& other) {
            return !other.is_copy && alike(one, other.frames[0]);
        };
        const auto is_elsewhere = [&](const Candidate& other) {
            return belongs(other) && (other.frames.size() > 1 || !same_place(one, other.frames[0]));
        };
        if (!one.position || one.role == DicomFrame::Role::localizer || all[first].is_copy ||
            std::ranges::any_of(all, is_elsewhere) || std::ranges::count_if(all, belongs) < 3)
            continue;
        Candidate joined{.has_lost_positions = true};
        for (const Candidate& other : all) {
            if (!belongs(other)) continue;
            joined.frames.push_back(other.frames[0]);
            joined.frames.back().position =
                *one.position + (joined.frames.size() - 1.0) * one.spacing.z * one.normal();
        }
        std::erase_if(all, belongs);
        all.insert(all.begin() + static_cast<std::ptrdiff_t>(first), joined);
    }
}

std::vector<Candidate> candidates_among(DicomStack frames) {
    std::vector<Candidate> all;
    for (DicomStack& stack : sort_into_stacks(std::move(frames))) {
        const bool is_copy = std::ranges::any_of(all, [&](const Candidate& earlier) {
            return !earlier.is_copy && is_copy_of(stack, earlier.frames);
        });
        all.push_back({std::move(stack), is_copy});
    }
    join_those_in_one_place(all);
    return all;
}

/// Those that could be what the user came for.
std::vector<int> real_volumes(const std::vector<Candidate>& all) {
    std::size_t deepest = 0;
    for (const Candidate& one : all) {
        if (one.frames[0].role != DicomFrame::Role::localizer)
            deepest = std::max(deepest, one.frames.size());
    }
    const auto rank = [&](const Candidate& one) {
        const bool few = is_stray(one.frames.size(), deepest);
        const DicomFrame::Role role = one.frames[0].role;
        return std::tuple(one.is_copy, few || role == DicomFrame::Role::localizer, role);
    };
    const auto best = rank(std::ranges::min(all, {}, rank));
    std::vector<int> real;
    for (int i = 0; i < std::ssize(all); ++i) {
        if (rank(all[i]) == best) real.push_back(i);
    }
    return real;
}

std::string list_of(const std::vector<Candidate>& all, int but = -1) {
    std::vector<std::string> entries;
    for (int i = 0; i < std::ssize(all); ++i) {
        const DicomFrame& first = all[i].frames[0];
        if (i == but) continue;
        entries.push_back(fmt::format("{}: {:.30} {}x{}x{}{}", i + 1, first.description,
                                      first.size.x, first.size.y, all[i].frames.size(),
                                      all[i].is_copy ? ", a copy" : ""));
    }
    return first_few(entries, 12, "; ");
}

/// A file that is not even a header cannot be told to be the volume's, so it is only named.
DicomStack frames_in(const std::vector<Path>& files, const std::optional<Path>& named) {
    DicomStack frames = named ? dicom_frames(*named) : DicomStack{};
    if (named && (frames.size() != 1 || frames[0].series.empty())) return frames;

    std::vector<std::string> unreadable, others;
    for (const Path& file : files) {
        if (file == named) continue;
        try {
            const DicomStack more =
                concerning(file.filename().string(), [&] { return dicom_frames(file); });
            if (more.empty()) others.push_back(file.filename().string());
            if (!named || (more.size() == 1 && more[0].series == frames[0].series))
                frames.insert(frames.end(), more.begin(), more.end());
        } catch (const Error& error) {
            unreadable.emplace_back(error.what());
        }
    }
    if (frames.empty() && !unreadable.empty()) fail("{}", unreadable[0]);
    if (!unreadable.empty())
        notice("passed over, as it cannot be read: " + first_few(unreadable, 3, "; "));
    if (!others.empty() && !named && !frames.empty())
        notice("passed over, as it holds no image: " + first_few(others, 3));
    return frames;
}

}  // namespace

ChosenStack choose_stack(const std::vector<Path>& files, const std::optional<Path>& named,
                         const ReadOptions& options) {
    DicomStack frames = frames_in(files, named);
    if (frames.empty()) fail("holds DICOM data, but no images");
    std::vector<Candidate> all = candidates_among(std::move(frames));

    // One slice stands for its own stack, or for the one that it is a copy out of.
    const auto has_named = [&](const Candidate& one) {
        return std::ranges::count(one.frames, named, &DicomFrame::file) > 0;
    };
    if (named && std::ranges::count_if(all, has_named) == 1) {
        const Candidate own = *std::ranges::find_if(all, has_named);
        const auto original = std::ranges::find_if(all, [&](const Candidate& other) {
            return own.is_copy && !other.is_copy && is_copy_of(own.frames, other.frames);
        });
        all = {original == all.end() ? own : *original};
        if (std::ranges::count(all[0].frames, named, &DicomFrame::file) <
                std::ssize(all[0].frames) &&
            all[0].frames.size() > 1)
            notice(fmt::format("{} is one slice; all {} of its series are opened",
                               named->filename().string(), all[0].frames.size()));
    }

    const std::vector<int> real = real_volumes(all);
    const bool pick_is_channel = real.size() == 1 && all[real[0]].frames[0].channels > 1;
    int chosen = real[0];
    if (real.size() > 1 || (options.pick && !pick_is_channel)) {
        chosen = picked(static_cast<int>(all.size()), "series (" + list_of(all) + ")", options);
    } else if (all.size() > 1) {
        notice(fmt::format(
            "the one real volume is opened; --pick takes another of those beside it ({})",
            list_of(all, chosen)));
    }
    const DicomFrame& first = all[chosen].frames[0];
    if (all[chosen].has_lost_positions) {
        notice(fmt::format(
            "all slices state one position, so they are stacked by their numbers, {:g} mm apart",
            first.spacing.z));
    }
    const int channel =
        picked(first.channels, "colour channels", pick_is_channel ? options : ReadOptions{});
    return {std::move(all[chosen].frames), channel};
}

}  // namespace voxlab
