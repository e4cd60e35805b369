#include "launch/options.hpp"

#include <CLI/CLI.hpp>

#include "base/text.hpp"
#include "image/image_file.hpp"

namespace voxlab {
namespace {

void add_scene_options(CLI::App& line, Options& options, std::vector<float>& turn) {
    line.add_option("INPUT", options.input, "A volume file, a data set's name or a scene file");
    line.add_option("--raw", options.raw, "INPUT is bare voxels, such as 256x256x128,uint16")
        ->option_text("LAYOUT");
    line.add_option("--pick", options.pick, "Which of INPUT's series, time steps or channels")
        ->option_text("N");
    line.add_option("--set", options.assignments, "Change a setting; may be repeated")
        ->option_text("NAME=VALUE")
        ->allow_extra_args(false);
    line.add_option("--turn", turn, "Carry the eye round the target and up, in degrees")
        ->option_text("ROUND,UP")
        ->delimiter(',')
        ->expected(2)
        ->allow_extra_args(false)
        ->check(CLI::Range(-3600.0, 3600.0));
    line.add_option("--zoom", options.zoom, "Magnify, as the wheel does")
        ->option_text("FACTOR")
        ->check(CLI::Range(0.001, 1000.0));
}

/// Each figure has a command line of its own, so --present goes with no other option.
void add_present(CLI::App& line, Options& options) {
    const std::vector<CLI::Option*> others = line.get_options();
    CLI::Option* present =
        line.add_flag("--present", options.present,
                      "For a lecture: the chapter's figures, live, on the whole screen");
    present->each([&line, others](const std::string& /*value*/) {
        for (const CLI::Option* other : others) {
            if (other->count() > 0 && other != line.get_help_ptr())
                throw CLI::ExcludesError("--present", other->get_name());
        }
    });
}

void add_demo(CLI::App& line, Options& options) {
    CLI::Option* demo =
        line.add_option("--demo", options.demo, "For a lecture: a demo's name or file")
            ->option_text("NAME");
    for (const char* other : {"INPUT", "--raw", "--pick", "--set", "--turn", "--zoom"})
        demo->excludes(other);
    line.add_option("--step", options.step, "Start the demo at this step")
        ->option_text("N")
        ->needs(demo);
}

}  // namespace

glm::ivec2 parse_size(const std::string& text) {
    const std::vector<std::string> sides = split(text, "xX, ");
    glm::ivec2 size(0);
    for (int i = 0; i < 2 && sides.size() == 2; ++i) {
        if (!CLI::detail::lexical_cast(sides[i], size[i])) size[i] = 0;
    }
    if (size != glm::clamp(size, 1, largest_picture_side)) {
        throw UsageError(fmt::format("--size {}: write WIDTHxHEIGHT, each from 1 to {}", text,
                                     largest_picture_side));
    }
    return size;
}

Options parse_options(const std::vector<std::string>& words, const std::string& description,
                      ProgramKind kind) {
    const bool is_viewer = kind == ProgramKind::viewer;
    Options options{.program = is_viewer ? "voxlab view" : Path(words.at(0)).stem().string()};
    std::string size;
    std::vector<float> turn{0, 0};

    CLI::App line(description, options.program);
    if (kind != ProgramKind::bare) add_scene_options(line, options, turn);
    line.add_option("--size", size,
                    is_viewer ? "The window's size in pixels" : "The picture's size in pixels")
        ->option_text("WxH");
    line.add_option("--screenshot", options.screenshot, "Save the picture; open no window")
        ->option_text("OUT.png");
    CLI::Option* frames = line.add_option("--frames", options.frames,
                                          "Print the mean time of N frames; open no window")
                              ->option_text("N")
                              ->check(CLI::Range(1, 1'000'000));
    line.add_flag("--drag", options.drag, "Time the coarse frames of a drag instead")
        ->needs(frames);

    if (kind == ProgramKind::lesson)
        line.add_flag("--plain", options.plain,
                      "Run only main.cpp, without the panes and labels of the figures");
    if (kind == ProgramKind::lesson) add_present(line, options);
    if (is_viewer) add_demo(line, options);

    try {
        line.parse(std::vector(words.rbegin(), words.rend() - 1));  // CLI11 wants them backwards.
    } catch (const CLI::CallForHelp&) {
        options.help = line.help();
    } catch (const CLI::ParseError& error) {
        throw UsageError(fmt::format("{}; see {} --help", error.what(), options.program));
    }
    if (line.count("--size") > 0) options.size = parse_size(size);
    if (line.count("--screenshot") > 0) check_picture_name(options.screenshot);
    options.turn = {turn.at(0), turn.at(1)};
    return options;
}

}  // namespace voxlab
